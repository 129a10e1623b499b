# Runs between CPack's install and its packing, and brings a .deb's tree in line with Debian's policy.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()
set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
set(doc "${share}/doc/silt")

file(READ "${doc}/LICENSE" copyright)
if(EXISTS "${doc}/licences")
    string(APPEND copyright "\nThe bundled libraries and fonts have licences of their own: see /usr/share/doc/silt/licences.\n")
    configure_file("${CMAKE_CURRENT_LIST_DIR}/lintian-overrides" "${share}/lintian/overrides/silt" COPYONLY NO_SOURCE_PERMISSIONS)
endif()
file(WRITE "${doc}/copyright" "${copyright}")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${doc}/changelog" "silt (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
                              "  * Version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
file(CHMOD "${doc}/copyright" "${doc}/changelog" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB pages "${share}/man/man1/*.1")
execute_process(COMMAND gzip -9n "${doc}/changelog" ${pages} COMMAND_ERROR_IS_FATAL ANY)

# Debian's zsh reads site-functions only under /usr/local.
if(EXISTS "${share}/zsh/site-functions")
    file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
endif()
