use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// Gives the registration. Browsers offer service workers only over HTTPS and on localhost.
pub async fn register(script: &str, scope: &str) -> Option<JsValue> {
    let navigator = window().navigator();
    js_sys::Reflect::has(&navigator, &"serviceWorker".into()).ok().filter(|&has_workers| has_workers)?;
    let options = web_sys::RegistrationOptions::new();
    options.set_scope(scope);
    JsFuture::from(navigator.service_worker().register_with_options(script, &options)).await.ok()
}
