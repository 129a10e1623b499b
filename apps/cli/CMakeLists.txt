# What `silt` and `silt-play` share: the option parser, and the way from a command line to a scene.
add_library(silt_front STATIC common/capacity.c common/launch.c common/opened.c common/source.c common/suggestion.c common/options.c)
target_include_directories(silt_front PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(silt_front PUBLIC silt)

# The target `silt` is the library.
add_executable(silt_cli camera.c check.c keep.c list.c main.c play.c progress.c recorder.c results.c run.c schema.c stop.c)
set_target_properties(silt_cli PROPERTIES OUTPUT_NAME silt)
target_sources(silt_cli PRIVATE sweep.c sweep_plan.c sweep_row.c sweep_survey.c sweep_table.c sweep_text.c sweep_work.c sweep_world.c summary.c)
target_link_libraries(silt_cli PRIVATE silt_front Threads::Threads m)
