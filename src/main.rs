fn main() -> std::process::ExitCode {
    despacho::main()
}
