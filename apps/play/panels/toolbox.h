/* What the toolbox's own files share. */
#pragma once

#include "common/tools/status.h"
#include "play/files/disk.h"
#include "play/panels/panels.h"
#include "play/ui/ui.h"

enum { DEFINITION_BYTES = 1 << 16, STATUS_BYTES = 1024 };

/* Points under a list that has a row of buttons below it. */
enum { FOOT_HEIGHT = 34 };

/* With fewer points of height, the tools' buttons lose their names and the palette its tip. */
enum { LEAST_ROOMY_HEIGHT = 600 };

typedef struct Choice {
    const char *name, *help;
} Choice;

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
    Tools *tools;
    uint64_t generation; /* of the session, when the page's draft was made */
    MaterialPage page;
    Status status;
    bool is_roomy;

    Name search, tab; /* the title of the palette's tab */
    bool wants_search;
    bool shows_tints;
    bool edits_dot;   /* the button has not been let go since the inspector's last change */
    bool was_writing; /* a sign, in the last frame */
};

/* Rows of buttons. Returns the one that was pressed, or -1. */
int toolbox_choices(const Choice *choices, int count, int columns, int chosen);

/* A name to the left of the next widget, and a slider with one. */
void toolbox_name(const char *name);
bool toolbox_slider(const char *name, double *value, double least, double most, bool logarithmic, const char *format);

/* A button with a tooltip, greyed out unless it is `possible`. */
bool toolbox_action(const char *label, const char *help, bool possible, float width);

/* The dyes, and a button for none. Returns whether one was pressed. */
bool toolbox_dyes(uint8_t *dye, const char *label_for_none);

/* The pages of the panel. */
void palette_panel(Toolbox *toolbox);
void material_page(Toolbox *toolbox);
void selection_panel(Tools *tools);
void inspector_panel(Toolbox *toolbox);
void sign_panel(SignTool *tool);
void field_panel(Tools *tools);
void joint_panel(JointTool *tool);

const silt_material *material_chosen(const Toolbox *toolbox);
void material_buttons(Toolbox *toolbox);
void material_dialogs(Toolbox *toolbox);
void sign_dialog(Toolbox *toolbox);

void tool_marks(const Tools *tools, const Camera *camera, bool hovered);
void dot_tooltip(const Tools *tools);
void body_tooltip(const silt_world *world, silt_body_id id);
