//! Logging, the panic hook and the mount.

fn main() {
    // This fails only if a logger is set already.
    let _ = console_log::init_with_level(log::Level::Warn);
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        reversi_board::show_failure();
    }));
    reversi_board::mount();
}
