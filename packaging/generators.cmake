# CPack reads this once for each kind of package. Only the archive needs a way into the desktop's menu.
list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
if(CPACK_GENERATOR STREQUAL TGZ)
    list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build} Rowan portable /)
endif()
