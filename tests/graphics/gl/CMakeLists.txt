pkg_check_modules(opengl REQUIRED QUIET IMPORTED_TARGET gl)
tama_test(gl LIBRARIES test_sketch tama::tama PkgConfig::tama_device_libraries PkgConfig::opengl)
