# The package that `find_package(tama)` finds, installed or in the build tree, and the .deb.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/tama")
set(libraries tama_core_library tama_tama_library)

install(TARGETS ${libraries} EXPORT tama INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/tama TYPE INCLUDE)
install(EXPORT tama NAMESPACE tama:: FILE targets.cmake DESTINATION ${package_folder})
export(EXPORT tama NAMESPACE tama:: FILE targets.cmake)

write_basic_package_version_file(tamaConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/tamaConfigVersion.cmake" DESTINATION ${package_folder})
foreach(file tamaConfig.cmake dependencies.cmake embed.cmake)
  configure_file(cmake/${file} ${file} COPYONLY)
  install(FILES cmake/${file} DESTINATION ${package_folder})
endforeach()

install(FILES README.md LICENSE CHANGELOG.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)
if(TAMA_ARCADE)
  install(TARGETS tama)
  install(FILES packaging/tama.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES packaging/tama.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES packaging/tama.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

# Playing needs the shared libraries; writing a game needs what tama itself is built from.
file(STRINGS scripts/packages/build.txt build_packages REGEX "^[^#]")
list(JOIN build_packages ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsdl2-mixer-2.0-0, ncurses-base")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The tama authors")
set(CPACK_PACKAGE_DESCRIPTION
  "Five arcade games that play in a window or a terminal, and the C++20 library\nthat they are written on.")
set(CPACK_STRIP_FILES ON)
include(CPack)
