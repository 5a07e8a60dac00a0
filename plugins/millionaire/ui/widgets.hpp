#pragma once

// A widget shows a face: a plain value that can paint itself and say what it shows. Giving a widget the face that it
// has already costs nothing, so a scene describes all of itself after any change and only what differs is repainted.

#include "ui/scene.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/button.hpp"

namespace millionaire {

/// Something to look at. One that takes keys can hold the focus, which makes a screen reader say it.
template <class Face>
class Sign : public kit::Canvas {
public:
    Sign(Scene* scene, const Box& place, const Face& face = {}, Keys keys = Keys::ignores)
        : Canvas(
              scene,
              [this, scene](Painter& painter, const Box&) {
                  face_.paint(painter, scene->begin_painting(painter, *this));
              },
              keys) {
        scene->place(*this, place);
        Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& event) { event.Skip(!HandleAsNavigationKey(event)); });
        show(face);
    }

    void show(const Face& face) {
        if (face == face_)
            return;
        if (const wxString spoken = face.spoken(); std::exchange(spoken_, spoken) != spoken)
            kit::describe(*this, kit::Role::text, spoken);
        face_ = face;
        Refresh();
    }

private:
    Face face_{};
    wxString spoken_;
};

/// Something to press. While its face isn't `live` it does nothing; it isn't disabled, which would drop the focus.
template <class Face>
class Control : public kit::Button {
public:
    Control(Scene* scene, const Box& place, const std::function<void()>& on_press, const Face& face = {})
        : Button(scene, millionaire::look(), {},
                 [this, on_press] {
                     if (face_.live)
                         on_press();
                 }),
          scene_(*scene) {
        scene->place(*this, place);
        show(face);
    }

    void show(const Face& face) {
        if (face == face_)
            return;
        if (face.spoken() != text())
            set_text(face.spoken());
        face_ = face;
        Refresh();
    }

    /// Whether Enter or Space would press it now.
    bool ready() const { return face_.live && HasFocus(); }

private:
    void paint(Painter& painter, const Box& /*box*/) override {
        const double under_pointer = face_.live && hovered() ? 0.45 : 0;
        face_.paint(painter, scene_.begin_painting(painter, *this), ready() ? 1 : under_pointer);
    }

    const Scene& scene_;
    Face face_{};
};

} // namespace millionaire
