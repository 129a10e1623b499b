/* Curves over time. The legend is ours, as ImPlot's cannot wrap and would take a name for an id. */
#include "play/ui/theme.hpp"

#include <implot.h>

struct Curve {
    char name[64];
    silt_color color;
};
static ImVector<Curve> curves;

static int write_briefly(double value, char *text, int size, void * /*user*/) {
    if (ImAbs(value) >= 1e6) return snprintf(text, size_t(size), "%.4gM", value / 1e6);
    if (ImAbs(value) >= 1e3) return snprintf(text, size_t(size), "%.4gk", value / 1e3);
    return snprintf(text, size_t(size), "%.4g", value);
}

bool ui_begin_plot(const char *id, float height) {
    ImGui::PushID(id);
    ImGui::PushFont(layer.regular, 12);
    if (!ImPlot::BeginPlot("##plot", {-1, px(height)}, ImPlotFlags_CanvasOnly | ImPlotFlags_NoInputs)) {
        ImGui::PopFont();
        ImGui::PopID();
        return false;
    }
    ImPlot::SetupAxes(nullptr, nullptr, ImPlotAxisFlags_AutoFit, ImPlotAxisFlags_AutoFit);
    ImPlot::SetupAxisFormat(ImAxis_X1, write_briefly);
    ImPlot::SetupAxisFormat(ImAxis_Y1, write_briefly);
    return true;
}

void ui_plot_line(const char *name, silt_color color, const float *x, const float *y, int count) {
    Curve curve = {"", color};
    SDL_utf8strlcpy(curve.name, name, sizeof curve.name);
    curves.push_back(curve);
    ImGui::PushID(curves.Size);
    ImPlot::SetNextLineStyle(ImColor(packed(color)), 1.6F * layer.scale);
    ImPlot::PlotLine("##curve", x, y, count);
    ImGui::PopID();
}

void ui_end_plot(void) {
    ImPlot::EndPlot();
    ImGui::PopFont();
    theme_push_font(UI_SMALL);
    for (const Curve &curve : curves) {
        float width = text_width(curve.name) + px(18);
        if (&curve != curves.begin()) ui_flow(width / layer.scale);
        ImGui::Dummy({width, ImGui::GetFontSize()});
        ImRect box(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
        paint_box({box.Min + px(0, 3), box.Min + px(8, 11)}, packed(curve.color), 2);
        paint_text({box.Min + px(12, 0), box.Max}, shade::dim, curve.name, 0);
    }
    curves.clear();
    ImGui::PopFont();
    ImGui::PopID();
}
