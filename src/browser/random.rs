/// A seed short enough to read out to a class.
pub fn seed() -> u32 {
    (web_sys::js_sys::Math::random() * 1e6) as u32
}
