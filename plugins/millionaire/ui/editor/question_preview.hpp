#pragma once

#include "rules/question.hpp"

#include "kit/ui/canvas.hpp"

namespace millionaire {

/// A question as the stage shows it once it is answered, at any size.
class QuestionPreview : public kit::Canvas {
public:
    explicit QuestionPreview(wxWindow* parent);

    /// It may be unfinished: any of its texts can be empty.
    void show(const Question& question);

private:
    void paint(kit::Painter& painter, const kit::Box& box) const;

    Question question_;
};

} // namespace millionaire
