#include "ui/editor/question_preview.hpp"

#include "ui/control_faces.hpp"
#include "ui/faces.hpp"
#include "ui/words.hpp"

#include "kit/ui/accessible.hpp"
#include "kit/ui/screens.hpp"

namespace millionaire {
namespace {

constexpr double preview_width = 920;
constexpr double preview_height = 322;

AnswerFace solved_answer(const Question& question, std::size_t answer) {
    if (answer >= question.answers.size())
        return {.answer = answer, .text = {}, .opacity = 0};
    const int place = place_among(question.solution, answer);
    return {.answer = answer,
            .text = kit::to_wx(question.answers[answer]),
            .mark = place > 0 ? AnswerFace::Mark::right : AnswerFace::Mark::none,
            .place = question.is_ordering() ? place : 0};
}

} // namespace

QuestionPreview::QuestionPreview(wxWindow* parent)
    : Canvas(parent, [this](Painter& painter, const Box& box) { paint(painter, box); }) {
    wxWindow::SetMinSize(kit::dip(*parent, {480, 180}));
}

void QuestionPreview::show(const Question& question) {
    question_ = question;
    wxString spoken = tr("Preview: {0}", question.text);
    for (std::size_t answer = 0; answer < question.answers.size(); ++answer)
        spoken += "; " + solved_answer(question, answer).spoken();
    kit::describe(*this, kit::Role::picture, spoken);
    Refresh();
}

void QuestionPreview::paint(Painter& painter, const Box& box) const {
    painter.fill(box, colours::night, 10);
    const double zoom = std::min(box.m_width / preview_width, box.m_height / preview_height);
    wxGraphicsContext& context = painter.context();
    context.Translate((box.m_width - zoom * preview_width) / 2, (box.m_height - zoom * preview_height) / 2);
    context.Scale(zoom, zoom);

    QuestionFace{kit::to_wx(question_.text)}.paint(painter, {0, 14, preview_width, 108});
    for (std::size_t answer = 0; answer < most_answers; ++answer) {
        const Box place(answer % 2 == 0 ? 0 : preview_width / 2, answer < 2 ? 132 : 202, preview_width / 2, 64);
        solved_answer(question_, answer).paint(painter, place, 0);
    }
    TextFace{kit::to_wx(question_.explanation), 20, colours::mist}.paint(painter, {40, 270, preview_width - 80, 48});
}

} // namespace millionaire
