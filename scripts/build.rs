//! On Windows, puts the icon into the programs.

fn main() {
    println!("cargo::rerun-if-changed=assets/package/icon.ico");
    #[cfg(windows)]
    if let Err(error) =
        winresource::WindowsResource::new().set_icon("assets/package/icon.ico").compile()
    {
        println!("cargo::warning=the programs will have no icon: {error}");
    }
}
