//! Mounts the playground on the page.

fn main() {
    console_error_panic_hook::set_once();
    yew::Renderer::<firlab_web::App>::new().render();
}
