# native/ has what the standard library does alike on every system with files and threads.
tama_layer(platform ON base)
tama_sources(tama_platform . native posix)
