/* The tools' icons, a character for each pixel. */
#include "common/tools/tool_table.h"

enum { ICON_SIDE = 12 };

static const SpritePixel colors[128] = {
    ['w'] = {236, 234, 228, 255}, ['g'] = {150, 156, 172, 255}, ['d'] = {84, 78, 84, 255},
    ['y'] = {244, 200, 112, 255}, ['o'] = {240, 146, 60, 255},  ['r'] = {232, 84, 66, 255},
    ['p'] = {244, 140, 164, 255}, ['b'] = {72, 142, 226, 255},  ['c'] = {156, 216, 248, 255},
    ['e'] = {104, 196, 100, 255}, ['n'] = {184, 128, 78, 255},  ['s'] = {246, 206, 168, 255},
};

/* In the order of the tools, six to a sheet. */
/* clang-format off */
static const char *const sheets[][ICON_SIDE] = {
    {
        "..........nn .........y.y ............ ...gg....... yyyyy....... ............",
        ".........nnn ...ww..y.... ww........ww ..g..w...... yyoyy.wwww.. .......pp...",
        "........nnn. ...gg.y..y.y wwyyyyyyyyww ..g.www..... yyyyy....w.. ......pppp..",
        ".......nnn.. ..wwww..y... .yyyyyyoyyy. ..gww.ww.... yoyyy..wwwww .....pppppp.",
        "......nnn... .bbbbbb...y. .yyoyyyyyyy. ..ww...ww... yyyyy...www. ....pppppppp",
        ".....wwn.... .bcbbbb..... .yyyyyyyyoy. .ww.....ww.. .........w.. ...wwpppppp.",
        "....wwg..... .bcbbbb....y .yyyyyoyyyy. wwbbbbbbbwb. ..w......... ..wwwwpppp..",
        "..yyyg...... .wwwwww..... .yoyyyyyyyy. .wbbbbbbw.bb .www...bbbbb .wwwwwwpp...",
        ".yyyy....... .wwwwww..... .yyyyyyyoyy. ..wbbbbw..bb wwwww..bcbbb .wwwwwww....",
        ".yyyo....... .bcbbbb..... wwyyyyyyyyww ...wbbw...bb ..w....bbbbb ..wwwww.....",
        "yyyo........ .bcbbbb..... ww........ww ....ww....b. ..wwww.bbbcb ...www.ggggg",
        "yo.......... .bbbbbb..... ............ ............ .......bbbbb ............",
    },
    {
        ".....s...... .....cc..... .....r...... .....c...... .........y.y ............",
        "...s.s.s.... ....c..c.... .....rr..... ...c.c.c.... ........n.o. ............",
        "...s.s.s.s.. .......c.... ....rrr..... ..c.ccc.c... .......n.y.y ....rrrr....",
        "...s.s.s.s.. ccccccc..ww. ....rrrr.r.. .c.c.c.c.c.. .....ww..... ..rryyyyrr..",
        "...s.s.s.s.. ........w..w ..r.rorr.r.. ..c.cwc.c... ...gggggg... .ryyeeeeyyr.",
        "s..sssssss.. ...........w ..rrroorrrr. ccccwwwcccc. ..ggggggdg.. .ryebbbbeyr.",
        "ss.sssssss.. .wwwwwwwwww. .rrroooorrr. ..c.cwc.c... .ggwwggggdg. ryebb..bbeyr",
        ".sssssssss.. ............ .rrooyoorrr. .c.c.c.c.c.. .ggwgggggdg. ryeb....beyr",
        "..ssssssss.. ..cccccc.... .rroyyyoorr. ..c.ccc.c... .ggggggggdg. ryeb....beyr",
        "..sssssss... ........c... .rroywyyorr. ...c.c.c.... .gggggggddg. ryeb....beyr",
        "...ssssss... .....c..c... ..royywyor.. .....c...... ..gdddddgg.. ............",
        "...bbbbbb... ......cc.... ...ryyyyr... ............ ...gggggg... ............",
    },
    {
        "ww.ww..ww.ww .....nn..... ..wwww...... .........nn. www......www ....wwww....",
        "w..........w yyyyyyyyyyyy .wbbbbw..... ........nnnn www......www .wwwwwwwwww.",
        "............ yyyyyyyyyyyy wbccbbbw.... .......nnnn. www......www ............",
        "w..........w yddddyddddyy wbcbbbbw.... ......nnnn.. rrr......bbb ..gggggggg..",
        "w..........w yyyyyyyyyyyy wbbbbbbw.... .....nnnn... rrr......bbb ..gdggdggd..",
        ".....y...... yddyddddyyyy wbbbbbbw.... ..wwwnnn.... rrr......bbb ..gdggdggd..",
        ".....yy..... yyyyyyyyyyyy .wbbbbww.... .wwwwwn..... rrr......bbb ..gdggdggd..",
        "w....yyy.... .....nn..... ..wwwwwnn... wwwdwwwggggg rrr......bbb ..gdggdggd..",
        "w....yyyy... .....nn..... .......nnn.. wwdddwwggggg rrrr....bbbb ..gdggdggd..",
        ".....yyyyy.. .....nn..... ........nnn. wwwdwwwggggg .rrrrrbbbbb. ..gdggdggd..",
        "w....yyy.... ...e.nn.e... .........nnn .wwwww...... ..rrrrbbbb.. ..gggggggg..",
        "ww.w.y..y... ..eeeeeeee.. ..........nn ..www....... ....rrbb.... ...gggggg...",
    },
};
/* clang-format on */

enum { ICONS_A_SHEET = 6 };
_Static_assert(sizeof sheets / sizeof *sheets * ICONS_A_SHEET >= TOOL_COUNT, "each tool needs an icon");

void tool_icon(Tool tool, Sprite *sprite) {
    const int left = (int)tool % ICONS_A_SHEET * (ICON_SIDE + 1);
    sprite->width = ICON_SIDE;
    sprite->height = ICON_SIDE;
    for (int y = 0; y < ICON_SIDE; y++)
        for (int x = 0; x < ICON_SIDE; x++)
            sprite->pixels[y * ICON_SIDE + x] = colors[(unsigned char)sheets[tool / ICONS_A_SHEET][y][left + x]];
}
