# Installs whichever parts were built, and packs them as a .deb.

include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mancala)

# mancala_export(set part...): a set is loaded only where its dependencies are found.
function(mancala_export set)
  foreach(part ${ARGN})
    if(NOT TARGET mancala_${part})
      return()
    endif()
    install(TARGETS mancala_${part} EXPORT ${set})
    get_target_property(folder mancala_${part} SOURCE_DIR)
    if(EXISTS ${folder}/include)
      install(DIRECTORY ${folder}/include/ TYPE INCLUDE)
    endif()
  endforeach()
  install(EXPORT ${set} NAMESPACE mancala:: DESTINATION ${config_folder})
endfunction()
mancala_export(library support core engine framework runner variants)
mancala_export(common common)
mancala_export(cli cli)
mancala_export(gui gui)

foreach(program mancala mancala-gui mancala-server)
  if(TARGET ${program})
    install(TARGETS ${program})
  endif()
endforeach()
install(FILES README.md ${PROJECT_BINARY_DIR}/notices.txt TYPE DOC)
install(DIRECTORY docs TYPE DOC)

configure_package_config_file(cmake/mancalaConfig.cmake.in mancalaConfig.cmake
                              INSTALL_DESTINATION ${config_folder})
write_basic_package_version_file(mancalaConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/mancalaConfig.cmake ${PROJECT_BINARY_DIR}/mancalaConfigVersion.cmake
        DESTINATION ${config_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_NAME mancala-framework)
  # Earlier packages of ours had that name, and the same files.
  set(CPACK_DEBIAN_PACKAGE_REPLACES mancala)
  set(CPACK_PACKAGE_CONTACT "the mancala project")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # Only for building against the libraries.
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libhwy-dev, libspdlog-dev, libboost-program-options-dev, libsfml-dev")
  include(CPack)
endif()
