/* All the tools as one. An interface gives it the pointer and the keys, and draws its state. */
#pragma once

#include "common/tools/bodies/joint_tool.h"
#include "common/tools/cells/selection.h"
#include "common/tools/cells/wind_tool.h"
#include "common/tools/dots/dot_brush.h"
#include "common/tools/dots/steering.h"
#include "common/tools/field_tool.h"
#include "common/tools/hand_tool.h"
#include "common/tools/sign_tool.h"

typedef enum Button { BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT } Button;

/* What only an interface can do. It clears each bit as it does so. */
typedef enum Request {
    REQUEST_SEARCH = 1 << 0,    /* let the user type in the palette's search */
    REQUEST_PAGE = 1 << 1,      /* show the page of the chosen material */
    REQUEST_INSPECTOR = 1 << 2, /* show the selected dot */
    REQUEST_COPY = 1 << 3,      /* put `shared_text` on the system's clipboard */
    REQUEST_PASTE = 1 << 4      /* give what is on that to tools_paste_shared */
} Request;

typedef struct Tools {
    Session *session;
    Palette palette;
    SandTools sand; /* it also holds the tool in use, and the brush */
    DotTools dots;
    DotBrush dot_brush;
    HandTool hand;
    WindTool wind;
    SignTool sign;
    FieldTool field;
    JointTool joint;
    Steering steering;

    Button held;        /* the one that began the drag */
    bool field_on_dots; /* where there are both layers */
    bool follows;       /* the view stays on the selected dot, or else on the one that is steered */
    bool has_followed;  /* since that was switched on */
    bool lacks_sand;    /* the last world did, so the choice of a disc was not the user's */
    unsigned requests;  /* Request bits */
    char *shared_text;  /* what the system's clipboard held when it was last written or read; may be null */
} Tools;

/* Null if memory is short. It sets the session's `before_tick`. */
Tools *tools_create(Session *session);
void tools_destroy(Tools *tools); /* accepts null */

/* Call it before the state is read, whenever the session may have changed. The functions below do so themselves. */
void tools_refresh(Tools *tools);

/* The tool in use. While a copy is being pasted, that is TOOL_SELECT. */
Tool tools_current(const Tools *tools);

/* For a tool that is not allowed, it gives a notice that says why, and fails. */
bool tools_select(Tools *tools, Tool tool);

/* What is painted; null if there is nothing to paint with. Choosing also takes up the brush, unless the tool in use can
 * paint that item. It accepts null. */
const PaletteItem *tools_chosen(const Tools *tools);
void tools_choose(Tools *tools, const PaletteItem *item);

/* The left button would add one disc, and throw it with a drag. */
bool tools_throw_discs(const Tools *tools);

bool tools_are_dragging(const Tools *tools);
void tools_move(Tools *tools, WorldPoint place);
void tools_press(Tools *tools, Button button, bool shift);
void tools_release(Tools *tools, Button button);
void tools_wheel(Tools *tools, double notches);

/* Ends the drag, or else the paste, the selection, the choice of a joint or the watch on a dot. Returns whether there
 * was one. */
bool tools_cancel(Tools *tools);

/* Call it for each frame. It learns how large things are on the screen, and moves the camera while it follows a dot. */
void tools_view(Tools *tools, Camera *camera);

void tools_copy(Tools *tools, bool cuts);

/* Begins to paste a clip's text. A mistake in it is shown as a notice. */
bool tools_paste_text(Tools *tools, const char *text, size_t size);

/* Likewise for the system's clipboard. If that has not changed, or is empty, the last copy is pasted, as it is turned.
 */
void tools_paste_shared(Tools *tools, const char *text);
