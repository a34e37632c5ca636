# The install rules, and the packages that CPack makes from them.
set(id org.rowan.Rowan)
set(runtime ${PROJECT_BINARY_DIR}/runtime)
set(python ${PROJECT_BINARY_DIR}/lib/rowan/python)

# The programs' own libraries change only with the CMake files, so a new build need not gather them again.
add_custom_command(OUTPUT ${runtime}/licences/index.txt
    COMMAND ${python}/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/bundle.py
        ${CMAKE_PREFIX_PATH} ${python} ${runtime} $<TARGET_FILE:rowan> $<TARGET_FILE:rowan-runner>
    DEPENDS bundle.py environments/build.txt environments/python.txt ../app/CMakeLists.txt ../ui/CMakeLists.txt
    COMMENT "Gathering the libraries and Python" VERBATIM)
add_custom_command(OUTPUT rowan.1.gz
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/man-page.sh $<TARGET_FILE:rowan> ${CMAKE_CURRENT_BINARY_DIR}/rowan.1.gz
    DEPENDS man-page.sh rowan VERBATIM)
add_custom_target(installable DEPENDS ${runtime}/licences/index.txt rowan.1.gz)

# CMake's own way would keep the toolchain in the installed search path, and pad the built one with empty
# entries, which mean the current folder.
function(install_program target folder libraries)
    set_target_properties(${target} PROPERTIES INSTALL_RPATH "${libraries}" BUILD_WITH_INSTALL_RPATH ON)
    install(TARGETS ${target} DESTINATION ${folder})
    install(CODE "file(RPATH_SET FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${folder}/${target}\"
        NEW_RPATH [[${libraries}]])")
endfunction()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install_program(rowan bin "$ORIGIN/../lib/rowan/lib")
install_program(rowan-runner lib/rowan "$ORIGIN/lib")
install(DIRECTORY ${runtime}/lib ${runtime}/python DESTINATION lib/rowan USE_SOURCE_PERMISSIONS)
install(DIRECTORY ../resources/python/ DESTINATION lib/rowan/scripts FILES_MATCHING PATTERN *.py
    PATTERN __pycache__ EXCLUDE)
install(FILES desktop/${id}.desktop DESTINATION share/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES desktop/${id}.mime.xml DESTINATION share/mime/packages RENAME ${id}.xml)
install(FILES ../resources/icons/rowan.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rowan.1.gz DESTINATION share/man/man1)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE desktop/copyright DESTINATION share/doc/rowan)
install(DIRECTORY ../docs ${runtime}/licences DESTINATION share/doc/rowan)
install(PROGRAMS desktop/add-to-menu.sh DESTINATION . COMPONENT portable EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/generators.cmake)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_NAME rowan)
set(CPACK_PACKAGE_FILE_NAME rowan-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Rowan project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop data analyst that answers questions about tables")
set(CPACK_PACKAGE_DESCRIPTION "Drop a table on the window and ask in plain language. A model writes SQL or
Python; Rowan runs it on this computer, checks it, and shows the answer,
table and chart.")
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_COMPRESSION_LEVEL 10)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.34)" libfontconfig1 libx11-6 libx11-xcb1 libxcb1
    libxkbcommon0 libxkbcommon-x11-0 libdbus-1-3 ca-certificates hicolor-icon-theme "fonts-dejavu-core | fonts-noto-core")
# To fetch the local model's server, and to keep keys.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "curl | wget, gnome-keyring | kwallet6 | libkf5wallet-bin | keepassxc")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
include(CPack)
