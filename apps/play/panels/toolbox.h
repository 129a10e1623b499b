/* What the toolbox's own files share. */
#pragma once

#include "common/tools/dot_tools.h"
#include "common/tools/field_tool.h"
#include "common/tools/hand_tool.h"
#include "common/tools/joint_tool.h"
#include "common/tools/sand_tools.h"
#include "play/files/disk.h"
#include "play/panels/panels.h"
#include "play/ui/ui.h"

enum { DEFINITION_BYTES = 1 << 16, STATUS_BYTES = 1024 };

/* Points under a list that has a row of buttons below it. */
enum { FOOT_HEIGHT = 34 };

typedef struct ToolLabel {
    const char *name;
    SDL_Keycode key;
    const char *help;
} ToolLabel;

extern const ToolLabel sand_tool_labels[SAND_TOOL_COUNT], dot_tool_labels[DOT_TOOL_COUNT];

/* The page of the chosen material, and its dialogs. */
typedef struct MaterialPage {
    bool open, editing;
    silt_material draft; /* while `unapplied` */
    bool unapplied;
    bool in_action; /* the button has not been let go since the last change */
    bool typed;     /* the definition has been edited since its dialog opened */
    bool writing, copying, exporting, just_opened, may_replace;
    char definition[DEFINITION_BYTES], path[PATH_BYTES];
    Name new_name;
    char synonyms[STATUS_BYTES]; /* as they are being typed */
    bool types_synonyms;
    silt_error mistake; /* an empty message for none */
} MaterialPage;

struct Toolbox {
    Session *session;
    SandTools sand;
    DotTools dots;
    FieldTool field;
    HandTool hand;
    JointTool joint;
    MaterialPage page;
    bool prefers_dots; /* where there are both layers */
    Button held;       /* the one that began the drag */
    bool follows;      /* the camera stays on the selected dot */
    bool wants_search;
    Name search;
    bool shows_one_group; /* in the palette */
    Name group;
    char status[STATUS_BYTES];
};

/* Rows of buttons. Returns the one that was pressed, or -1. */
int toolbox_tool_buttons(const ToolLabel *labels, int count, int columns, int chosen);

/* A name to the left of the next widget, and a slider with one. */
void toolbox_name(const char *name);
bool toolbox_slider(const char *name, double *value, double least, double most, bool logarithmic, const char *format);

void sand_panel(Toolbox *toolbox);
void sand_marks(const SandTools *tools, const Camera *camera, bool hovered);
void toggle_marks(const SandTools *tools, const Camera *camera);

void palette_panel(Toolbox *toolbox);

const silt_material *material_chosen(const Toolbox *toolbox);
void material_page(Toolbox *toolbox);
void material_buttons(Toolbox *toolbox);
void material_dialogs(Toolbox *toolbox);

void dot_panel(Toolbox *toolbox);
void dot_tooltip(const DotTools *tools);
void dot_marks(const DotTools *tools, const Camera *camera, bool hovered);

void field_panel(FieldTool *tool);
void field_marks(const FieldTool *tool, const Camera *camera, bool hovered);

void hand_panel(const HandTool *tool);
void hand_marks(const HandTool *tool, const Camera *camera, double cell_size);
void body_tooltip(const silt_world *world, silt_body_id id); /* none for SILT_NO_BODY */

void joint_panel(JointTool *tool);
void joint_marks(const JointTool *tool, const Camera *camera, double cell_size, bool hovered);
Name joint_end_label(const silt_world *world, silt_body_id id); /* of a body, or of the world */
