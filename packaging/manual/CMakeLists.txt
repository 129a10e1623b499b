# The man page and the shells' completions are written from the program's own tables of options.

function(silt_add_page format name destination)
    add_custom_command(OUTPUT ${name}
        COMMAND silt_write_manual ${format} ${name}
        DEPENDS silt_write_manual
        COMMENT "Writing ${name}" VERBATIM)
    target_sources(silt_manual PRIVATE ${name})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${destination})
endfunction()

add_custom_target(silt_manual ALL)
add_dependencies(programs silt_manual)
silt_add_page(man silt.1 ${CMAKE_INSTALL_MANDIR}/man1)
silt_add_page(bash silt ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions)
silt_add_page(zsh _silt ${CMAKE_INSTALL_DATAROOTDIR}/zsh/site-functions)
silt_add_page(fish silt.fish ${CMAKE_INSTALL_DATAROOTDIR}/fish/vendor_completions.d)

if(TARGET silt-play)
    file(CONFIGURE OUTPUT silt-play.1 CONTENT ".so man1/silt.1\n")
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/silt-play.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()
