add_executable(silt-bench main.c rows.c scenes.c trial.c yardstick.c)
target_link_libraries(silt-bench PRIVATE silt m)

# The baseline is what a plain `cc -O2` makes of it, in every build type.
set_source_files_properties(yardstick.c PROPERTIES COMPILE_OPTIONS "-O2;-fmath-errno")

# That a row runs from end to end; no figure is judged.
add_test(NAME bench/settled COMMAND silt-bench --turns 1 settled)
add_test(NAME bench/direct COMMAND silt-bench --turns 1 direct)
