#include "play/ui/text/system_fonts.h"

#include <SDL3/SDL.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each asks for one character: a Chinese one, a hiragana and a hangul. Dear ImGui cannot read every variable font. */
static const char *const patterns[MAX_SYSTEM_FONTS] = {"sans-serif:variable=false:charset=8bed",
                                                       "sans-serif:variable=false:charset=3042",
                                                       "sans-serif:variable=false:charset=d55c"};

/* Returns "FACE PATH" for SDL_free, or null. The system's own program knows its fonts, where a bundled copy of the
 * library would look for its settings in the wrong place. */
static char *match(const char *pattern) {
    const char *const arguments[] = {"fc-match", "--format=%{index} %{file}", pattern, NULL};
    SDL_Process *process = SDL_CreateProcess(arguments, true);
    char *answer = process ? SDL_ReadProcess(process, NULL, NULL) : NULL;
    SDL_DestroyProcess(process);
    return answer;
}

/* Mapped, so that only the glyphs in use take memory. */
static bool map_font(const char *answer, SystemFont *font) {
    char *path;
    font->face = (int)(SDL_strtol(answer, &path, 10) & 0xffff); /* the higher bits name a variation */
    int file = *path == ' ' ? open(path + 1, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) return false;
    struct stat status;
    bool fits = fstat(file, &status) == 0 && status.st_size <= INT_MAX;
    const char *start = fits ? mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, file, 0) : MAP_FAILED;
    close(file);
    if (start == MAP_FAILED) return false;
    font->file = (FontFile){start, start + status.st_size};
    return true;
}

int system_fonts_find(SystemFont fonts[MAX_SYSTEM_FONTS]) {
    char *answers[MAX_SYSTEM_FONTS];
    int count = 0;
    for (int i = 0; i < MAX_SYSTEM_FONTS; i++) {
        answers[i] = match(patterns[i]);
        bool is_new = answers[i] != NULL;
        for (int j = 0; is_new && j < i; j++) is_new = !answers[j] || SDL_strcmp(answers[i], answers[j]) != 0;
        if (is_new && map_font(answers[i], &fonts[count])) count++;
    }
    for (int i = 0; i < MAX_SYSTEM_FONTS; i++) SDL_free(answers[i]);
    return count;
}
