/* Pictures, video and sound from the command line. ffmpeg is also the independent reader of what is written. */
#include "support/shell.h"

#define RUN "silt run predators --ticks 30 --frame 65x49 "
#define HASH " | grep '^hash'"
#define PROBE "ffprobe -v error -of csv=p=0 -show_entries "

static void no_look_and_no_sound_changes_the_hash(void **state) {
    (void)state;
    const char *plain = shell_ok("silt run predators --ticks 30" HASH);
    assert_string_equal(shell_ok(RUN "--look classic --png a.png" HASH), plain);
    assert_string_equal(shell_ok(RUN "--look heat --video a.gif" HASH), plain);
    assert_string_equal(shell_ok(RUN "--look luminous --set look.light_trails=0.9 --png a.png --wav a.wav" HASH),
                        plain);
    assert_string_equal(
        shell_ok(RUN "--set sound.volume=0.1 --png a.png --set 'events={tick: 9, set: {look: heat}}'" HASH), plain);
}

static void the_same_seed_gives_the_same_bytes(void **state) {
    (void)state;
    shell_ok(RUN "--look luminous --threads 1 --png a.png --wav a.wav --video a.gif");
    shell_ok(RUN "--look luminous --threads 3 --png b.png --wav b.wav --video b.gif");
    shell_ok(RUN "--look luminous --seed 2 --png c.png --wav c.wav");
    shell_ok("cmp a.png b.png && cmp a.wav b.wav && cmp a.gif b.gif && ! cmp -s a.png c.png && ! cmp -s a.wav c.wav");
}

static void a_style_and_the_rest_of_a_look_override_each_other_apart(void **state) {
    (void)state;
    scratch_write("bare.yaml", "look: luminous\ndots: {count: 9}\n");
    scratch_write("map.yaml", "look: {exposure: 4}\ndots: {count: 9}\n");
    shell_ok("run() { silt run --ticks 1 --frame 80x60 \"$@\"; }; run bare.yaml --set look.exposure=4 --png a.png && "
             "run map.yaml --set look=luminous --png b.png && run map.yaml --look luminous --png c.png && "
             "cmp a.png b.png && cmp a.png c.png");
    shell_fails("silt run bare.yaml --look luminus", 2, "did you mean 'luminous'?");
    shell_fails("silt run bare.yaml --set sound.volume=2", 2, "sound.volume");
}

static void a_gif_keeps_time_at_any_rate(void **state) {
    (void)state;
    assert_string_equal(shell_ok("for fps in 4 30 50 60; do " RUN "--video a.gif --fps $fps >/dev/null && " PROBE
                                 "format=duration a.gif; done | uniq"),
                        "0.500000\n");
    /* The last frame is never left out, so it may add the shortest delay. */
    assert_string_equal(shell_ok(RUN "--video a.gif --fps 240 >/dev/null && " PROBE "format=duration a.gif"),
                        "0.520000\n");
    shell_ok("silt run predators --frame 8x8 --ticks 120 --speedup 4 --video a.gif --wav a.wav");
    assert_string_equal(shell_ok(PROBE "format=duration a.gif && " PROBE "format=duration a.wav"),
                        "0.500000\n0.500000\n");
}

static void a_gif_of_few_colours_ends_on_the_very_pixels_of_the_png(void **state) {
    (void)state;
    scratch_write("fall.yaml", "sand: {size: [40, 30], paint: {circle: [20, 5, 4], material: sand}}\n");
    shell_ok("silt run fall.yaml --ticks 31 --frame 40x30 --video a.gif --png a.png && "
             "ffmpeg -v error -i a.png -f rawvideo -pix_fmt rgb24 png.rgb && "
             "ffmpeg -v error -i a.gif -f rawvideo -pix_fmt rgb24 gif.rgb && tail -c 3600 gif.rgb | cmp - png.rgb");
}

static void videos_have_sound_and_even_sides_under_any_name(void **state) {
    (void)state;
    shell_ok(RUN "--video='-a:$(b) %d.MP4' && " RUN "--video b.webm");
    assert_string_equal(scratch_listing(), "-a:$(b) %d.MP4 b.webm");
    assert_string_equal(shell_ok(PROBE "stream=codec_name,width,height ./-a*"), "h264,66,50\naac\n");
    assert_string_equal(shell_ok(PROBE "stream=codec_name,width,height b.webm"), "vp9,66,50\nopus\n");
}

static void a_missing_or_failing_ffmpeg_is_reported_and_loses_nothing(void **state) {
    (void)state;
    scratch_write("a.mp4", "old");
    shell_fails("silt=$(command -v silt); PATH=$PWD \"$silt\" run predators --ticks 1e12 --video a.mp4", 1, ".gif");
    scratch_write("ffmpeg", "#!/bin/sh\necho 'Unknown encoder' >&2\nexit 1\n");
    shell_fails("chmod +x ffmpeg; PATH=$PWD:$PATH " RUN "--video a.mp4", 1, "ffmpeg failed: Unknown encoder");
    assert_string_equal(scratch_read("a.mp4"), "old");
    assert_string_equal(scratch_listing(), "a.mp4 ffmpeg");
}

static void what_cannot_be_written_is_refused_before_the_run(void **state) {
    (void)state;
    shell_fails("silt run predators --video a.avi", 2, "must end in .gif, .mp4 or .webm");
    shell_fails("silt run predators --ticks 1e12 --wav a.wav", 1, "at most 6 hours");
    assert_string_equal(scratch_listing(), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(no_look_and_no_sound_changes_the_hash),
        scratch_test(the_same_seed_gives_the_same_bytes),
        scratch_test(a_style_and_the_rest_of_a_look_override_each_other_apart),
        scratch_test(a_gif_keeps_time_at_any_rate),
        scratch_test(a_gif_of_few_colours_ends_on_the_very_pixels_of_the_png),
        scratch_test(videos_have_sound_and_even_sides_under_any_name),
        scratch_test(a_missing_or_failing_ffmpeg_is_reported_and_loses_nothing),
        scratch_test(what_cannot_be_written_is_refused_before_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
