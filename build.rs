fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Checkouts share a target folder, and cargo would take another's newer build for ours.
    println!("cargo::rerun-if-env-changed=TAVERNE_CHECKOUT");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // wasm-bindgen reads this section, which `strip` would remove.
        println!("cargo::rustc-link-arg=--keep-section=target_features");
    }
    // An optimised server embeds the built site, and must notice files that come or go.
    let is_server = std::env::var_os("CARGO_FEATURE_SSR").is_some();
    if is_server && std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=target/site");
    }
}
