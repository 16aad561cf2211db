//! Stands in for `wasm-bindgen` where it cannot be downloaded: half of the real one's build goes to a test runner.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let mut bindgen = Bindgen::new();
    let mut out_dir = ".".to_owned();
    bindgen.omit_default_module_path(false);
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", wasm_bindgen_shared::version());
                return Ok(());
            }
            ("--out-dir", folder) => out_dir = folder.to_owned(),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--debug", _) => _ = bindgen.debug(true),
            ("--keep-debug", _) => _ = bindgen.keep_debug(true),
            ("--keep-lld-exports", _) => _ = bindgen.keep_lld_exports(true),
            ("--no-demangle", _) => _ = bindgen.demangle(false),
            _ if argument.starts_with('-') => anyhow::bail!("{argument} needs the real wasm-bindgen-cli"),
            _ => _ = bindgen.input_path(&argument),
        }
    }
    bindgen.generate(out_dir)
}
