use std::cell::OnceCell;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const SECONDS: f64 = 0.16;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Plays one soft, short tone, if the device can.
pub fn tone(hertz: f32) {
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            let _ = play(context, hertz);
        }
    });
}

fn play(context: &AudioContext, hertz: f32) -> Result<(), JsValue> {
    // A context made before the first gesture starts suspended.
    let _ = context.resume()?;
    let (oscillator, volume, now) = (context.create_oscillator()?, context.create_gain()?, context.current_time());
    oscillator.frequency().set_value(hertz);
    volume.gain().set_value_at_time(0.12, now)?.exponential_ramp_to_value_at_time(0.001, now + SECONDS)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start()?;
    oscillator.stop_with_when(now + SECONDS)
}
