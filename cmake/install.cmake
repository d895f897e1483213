# `cmake --install`, the CMake package, and the .deb.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/fillsquare)
install(TARGETS fillsquare EXPORT fillsquare-targets)
install(DIRECTORY include/fillsquare TYPE INCLUDE)
install(EXPORT fillsquare-targets NAMESPACE fillsquare:: DESTINATION ${package_dir})
write_basic_package_version_file(fillsquare-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/fillsquare-config.cmake ${PROJECT_BINARY_DIR}/fillsquare-config-version.cmake
        DESTINATION ${package_dir})
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
# Where Debian looks for the licence.
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs TYPE DOC)

if(NOT FILLSQUARE_PROGRAM)
  return()
endif()

# Libraries from outside the system's folders, such as conda's, are still found once installed.
set_target_properties(fillsquare_program PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS fillsquare_program)

# The program prints its own man page and completions, so they cannot drift from its flags.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  set(documents ${PROJECT_BINARY_DIR}/documents)
  file(MAKE_DIRECTORY ${documents})
  add_custom_command(
    OUTPUT ${documents}/fillsquare.1.gz ${documents}/fillsquare ${documents}/_fillsquare
    COMMAND fillsquare_program --man > fillsquare.1
    COMMAND gzip -9nf fillsquare.1
    COMMAND fillsquare_program --completion bash > fillsquare
    COMMAND fillsquare_program --completion zsh > _fillsquare
    DEPENDS fillsquare_program
    WORKING_DIRECTORY ${documents})
  add_custom_target(fillsquare_documents ALL DEPENDS ${documents}/fillsquare.1.gz)
  install(FILES ${documents}/fillsquare.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${documents}/fillsquare
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  # Debian's zsh looks in the first under /usr; everywhere else zsh looks in the second.
  foreach(folder vendor-completions site-functions)
    install(FILES ${documents}/_fillsquare DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
  endforeach()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "the fillsquare authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Generates contest test sets for this relative of Lights Out, validates\nsubmitted outputs and stress-tests solvers.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

# Only a project that links the library needs these.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libfmt-dev, libicu-dev, libtbb-dev")
# They convert statements.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pandoc, texlive-luatex, texlive-latex-recommended, fontconfig")
include(CPack)
