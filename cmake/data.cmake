# Compiles the built-in materials, scenes, presets and types into the library.
# Materials get their ids in the order of the files' names.
include("${CMAKE_CURRENT_LIST_DIR}/embed.cmake")

foreach(kind IN ITEMS materials scenes presets)
  file(GLOB data_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/${kind}/*.yaml" "${PROJECT_SOURCE_DIR}/data/${kind}/*.alias")
  silt_embed(silt_io embedded_${kind} "${PROJECT_SOURCE_DIR}" ${data_files})
endforeach()
silt_embed(silt_io embedded_types "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/data/types.yaml")
silt_embed(silt_io embedded_palette "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/data/palette.yaml")
silt_embed(silt_io embedded_creatures "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/data/creatures.yaml")
