# What `cpack` makes in build/packages/: a tarball and, where there are Debian's tools, a .deb.

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_SOURCE_GENERATOR "") # `git archive` makes that
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER silt-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_VENDOR "The Silt authors")
set(CPACK_PACKAGE_CONTACT "The Silt authors <silt@example.org>" CACHE STRING "Who answers for the .deb: NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "falling-sand and particle sandbox, and its C library")
set(CPACK_PACKAGE_DESCRIPTION [[
Silt simulates sand, liquids, gases, heat and explosions on a grid, and
particles that orbit, collide or live as an ecosystem. It can be played in a
window, run from the command line, or embedded in a program. A run gives the
same result on any number of threads.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
if(TARGET silt-play AND bundling) # SDL opens these as it runs, where dpkg-shlibdeps cannot see
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libx11-6, libxext6")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
        "libpulse0, libxcursor1, libxi6, libxfixes3, libxrandr2, libdbus-1-3, fontconfig, xdg-desktop-portal | zenity")
endif()

set(control ${CMAKE_CURRENT_BINARY_DIR}/debian)
file(CONFIGURE OUTPUT ${control}/triggers CONTENT "activate-noawait ldconfig\n")
file(CONFIGURE OUTPUT ${control}/shlibs CONTENT "libsilt ${PROJECT_VERSION_MAJOR} silt (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${control}/triggers ${control}/shlibs)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

include(CPack)
