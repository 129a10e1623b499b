# The programs with which scripts/cross.sh reaches a platform that has none of the libraries of src/io.

add_executable(silt-bare EXCLUDE_FROM_ALL bare.c parcel.c)
target_include_directories(silt-bare PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(silt-bare PRIVATE silt_internal)

if(SILT_BUILD_IO)
    add_executable(silt-carry EXCLUDE_FROM_ALL carry.c parcel.c)
    target_include_directories(silt-carry PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(silt-carry PRIVATE silt_internal)
else()
    set(store ${PROJECT_SOURCE_DIR}/src/save)
    target_sources(silt-bare PRIVATE ${store}/dots.c ${store}/cells.c ${store}/records.c ${store}/state.c)
endif()

# silt-host, and silt_shared-host where there are shared libraries.
foreach(library IN LISTS SILT_LIBRARIES)
    add_executable(${library}-host EXCLUDE_FROM_ALL host.c)
    target_link_libraries(${library}-host PRIVATE ${library})
endforeach()
