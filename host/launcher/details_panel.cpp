#include "launcher/details_panel.hpp"

#include "launcher/words.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/screens.hpp"
#include "kit/ui/widgets.hpp"

#include <wx/image.h>

namespace host {
namespace {

/// The icon's hue, as deep as white text needs: each game tints its own banner.
wxColour tint_of(const wxBitmapBundle& icon) {
    const wxImage image = icon.GetBitmap({8, 8}).ConvertToImage();
    wxImage::HSVValue strongest(0.7, 0, 0);
    for (int pixel = 0; pixel < image.GetWidth() * image.GetHeight(); ++pixel) {
        const unsigned char* rgb = image.GetData() + std::ptrdiff_t{3} * pixel;
        const wxImage::HSVValue colour = wxImage::RGBtoHSV({rgb[0], rgb[1], rgb[2]});
        if (colour.saturation > strongest.saturation && colour.value > 0.25)
            strongest = colour;
    }
    const wxImage::RGBValue deep = wxImage::HSVtoRGB({strongest.hue, std::min(strongest.saturation, 0.8), 0.55});
    return {deep.red, deep.green, deep.blue};
}

} // namespace

DetailsPanel::DetailsPanel(wxWindow* parent, std::function<void()> on_play, std::function<void()> on_remove)
    : wxPanel(parent), look_(launcher_look()),
      banner_(
          new kit::Canvas(this, [this](kit::Painter& painter, const kit::Box& box) { paint_banner(painter, box); })),
      description_label_(kit::label(this, {}, look_.text, 1, false, wxST_NO_AUTORESIZE)),
      game_parts_(new wxBoxSizer(wxVERTICAL)) {
    wxPanel::SetBackgroundColour(look_.background);
    const int gap = kit::dip(*this, 14);
    auto* result_row = new wxBoxSizer(wxHORIZONTAL);
    result_label_ = add_fact(*result_row, kit::tr("Last result"));
    auto* time_row = new wxBoxSizer(wxHORIZONTAL);
    last_played_label_ = add_fact(*time_row, kit::tr("Last played"));
    time_played_label_ = add_fact(*time_row, kit::tr("Time played"));

    play_ = new kit::Button(this, look_, kit::tr("Play (Enter)"), std::move(on_play), kit::Button::Weight::main);
    play_->SetMinSize(kit::dip(*this, {190, 48}));
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    buttons->Add(play_);
    buttons->AddStretchSpacer();
    buttons->Add(new kit::Button(this, look_, kit::tr("Remove…"), std::move(on_remove)), wxSizerFlags().Centre());

    game_parts_->Add(result_row, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    game_parts_->Add(time_row, wxSizerFlags().Expand().Border(wxBOTTOM, gap));
    game_parts_->Add(buttons, wxSizerFlags().Expand());

    // The description gives way when room is short, so that the buttons always show.
    banner_->SetMinSize(kit::dip(*this, {360, 96}));
    description_label_->SetMinSize(kit::dip(*this, {100, 36}));
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(banner_, wxSizerFlags(3).Expand());
    column->Add(description_label_, wxSizerFlags(2).Expand().Border(wxTOP | wxBOTTOM, gap));
    column->Add(game_parts_, wxSizerFlags().Expand());
    SetSizer(column);
    Bind(wxEVT_SIZE, [this](wxSizeEvent&) { wrap_and_lay_out(); });
}

wxStaticText* DetailsPanel::add_fact(wxSizer& row, const wxString& caption) {
    auto* cell = new wxBoxSizer(wxVERTICAL);
    cell->Add(kit::label(this, caption, look_.muted));
    wxStaticText* value = kit::label(this, {}, look_.text, 1.2, true);
    cell->Add(value);
    row.Add(cell, wxSizerFlags(1));
    return value;
}

void DetailsPanel::show(const Entry& entry, const wxBitmapBundle& icon) {
    show_banner(icon, entry.name, kit::tr("Version {0}", entry.plugin.manifest.version));
    description_ = entry.description;
    result_ = entry.record.result.empty() ? kit::tr("None yet") : kit::to_wx(entry.record.result);
    last_played_label_->SetLabelText(last_played_text(entry.record.last_played));
    time_played_label_->SetLabelText(time_played_text(entry.record.time_played));
    game_parts_->ShowItems(true);
    wrap_and_lay_out();
}

void DetailsPanel::show_notice(const wxString& heading, const wxString& text) {
    show_banner(kit::svg("icon.svg"), heading, {});
    description_ = text;
    game_parts_->ShowItems(false);
    wrap_and_lay_out();
}

void DetailsPanel::show_starting(bool starting) {
    play_->set_text(starting ? kit::tr("Starting…") : kit::tr("Play (Enter)"));
}

void DetailsPanel::show_banner(const wxBitmapBundle& icon, const wxString& title, const wxString& subtitle) {
    icon_ = icon;
    title_ = title;
    subtitle_ = subtitle;
    kit::describe(*banner_, kit::Role::text, title + '\n' + subtitle);
    banner_->Refresh();
}

void DetailsPanel::paint_banner(kit::Painter& painter, const kit::Box& box) const {
    const wxColour tint = tint_of(icon_);
    wxGraphicsContext& context = painter.context();
    context.SetBrush(
        context.CreateLinearGradientBrush(0, 0, box.m_width, 0, tint, kit::blend(tint, {22, 16, 44}, 0.8)));
    context.DrawRoundedRectangle(0, 0, box.m_width, box.m_height, 12);

    const double side = std::floor(std::min(box.m_height - 36, 128.0));
    const double middle = std::round(box.m_height / 2);
    const kit::Box icon(24, middle - std::round(side / 2), side, side);
    painter.fill(kit::inset(icon, -3), kit::faded(*wxWHITE, 0.22), side * 0.24);
    painter.picture(icon_, icon);
    const double left = icon.GetRight() + 24;
    const double width = box.m_width - left - 18;
    painter.text(title_, {left, middle - (subtitle_.empty() ? 30 : 42), width, 60},
                 {.size = 34, .colour = *wxWHITE, .bold = true, .align = kit::Align::left, .wrap = true});
    painter.text(subtitle_, {left, middle + 14, width, 22},
                 {.colour = kit::blend(*wxWHITE, tint, 0.2), .align = kit::Align::left});
}

void DetailsPanel::wrap_and_lay_out() {
    // Before the first layout the panel has no real width yet.
    const int width = std::max(GetClientSize().x, banner_->GetMinWidth());
    kit::set_wrapped(*description_label_, description_, width);
    kit::set_wrapped(*result_label_, result_, width);
    Layout();
}

} // namespace host
