//! Logging, the panic hook and the mount.

// It is smaller than the default allocator; see docs/performance.md.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    // This fails only if a logger is set already.
    let _ = console_log::init_with_level(log::Level::Warn);
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        reversi_board::show_failure();
    }));
    reversi_board::mount();
}
