#include "ui/editor/question_dialog.hpp"

#include "import/limits.hpp"
#include "ui/art.hpp"
#include "ui/editor/question_preview.hpp"
#include "ui/form.hpp"
#include "ui/words.hpp"

#include "kit/ui/dialogs.hpp"

#include <algorithm>
#include <array>

namespace millionaire {
namespace {

using SaveQuestion = std::function<bool(wxWindow*, const LevelledQuestion&)>;

/// The answers as the fields hold them: an ordering task's in their right order.
std::vector<std::string> answers_to_edit(const LevelledQuestion& entry) {
    std::vector<std::string> answers = entry.question.answers;
    if (entry.level == ordering_level && is_playable(entry.question, entry.level)) {
        std::ranges::transform(entry.question.solution, answers.begin(),
                               [&](std::size_t answer) { return entry.question.answers[answer]; });
    }
    answers.resize(most_answers);
    return answers;
}

class QuestionDialog : public Form {
public:
    QuestionDialog(wxWindow* parent, const LevelledQuestion& entry, SaveQuestion save)
        : Form(parent, entry.level == ordering_level ? tr("Ordering task") : tr("Question")),
          ordering_(entry.level == ordering_level), save_(std::move(save)) {
        const Question& question = entry.question;
        wxFlexGridSizer* words = new_grid();
        text_ = add_text(*words, ordering_ ? tr("Task") : tr("Question"), kit::to_wx(question.text), 3);
        const std::array places{tr("First"), tr("Second"), tr("Third"), tr("Fourth")};
        const std::vector<std::string> answers = answers_to_edit(entry);
        for (std::size_t answer = 0; answer < most_answers; ++answer) {
            const wxString name = ordering_ ? places[answer] : tr("Answer {0}", letter_text(answer));
            answers_[answer] = add_text(*words, name, kit::to_wx(answers[answer]));
        }
        if (!ordering_)
            add_right_answer(*words, question);
        explanation_ = add_text(*words, tr("Explanation"), kit::to_wx(question.explanation), 2);

        auto* side = new wxBoxSizer(wxVERTICAL);
        preview_ = new QuestionPreview(this);
        side->Add(preview_, wxSizerFlags(1).Expand().Border(wxBOTTOM, gap()));
        wxFlexGridSizer* details = new_grid();
        subject_ = add_text(*details, tr("Category"), kit::to_wx(question.subject));
        side->Add(details, wxSizerFlags().Expand());
        if (!ordering_) {
            add_level(*details, entry.level);
            keeps_order_ = add_check(*side, tr("Keep the answers in this order"), question.keeps_order);
        }

        auto* columns = new wxBoxSizer(wxHORIZONTAL);
        columns->Add(words, wxSizerFlags(1).Border(wxRIGHT, 2 * gap()));
        columns->Add(side, wxSizerFlags().Expand());
        finish(columns, tr("Save (Enter)"), 980);
        original_ = read();
        preview_->show(original_.question);
        for (const auto& type : {wxEVT_TEXT, wxEVT_CHOICE})
            Bind(type, [this](wxCommandEvent&) {
                if (overfull_field() == nullptr)
                    preview_->show(read().question);
            });
        text_->SetFocus();
        text_->SetInsertionPointEnd();
    }

private:
    void add_right_answer(wxSizer& grid, const Question& question) {
        const bool known = !question.solution.empty() && question.solution.front() < most_answers;
        right_ = add_choice(grid, tr("Right answer"), {"A", "B", "C", "D"},
                            known ? static_cast<int>(question.solution.front()) : 0);
    }

    void add_level(wxSizer& grid, int level) {
        std::vector<wxString> levels{tr("Any"), tr("1 (easiest)")};
        while (levels.size() < top_level)
            levels.push_back(number_text(std::ssize(levels)));
        levels.push_back(tr("{0} (hardest)", top_level));
        level_ = add_choice(grid, tr("Level"), levels, std::clamp(level, 0, top_level));
    }

    /// Empty answers are left out, and the solution is empty if the right one is among them.
    LevelledQuestion read() const {
        Question question{typed_in(*subject_), typed_in(*text_), {}, {}, typed_in(*explanation_)};
        for (std::size_t answer = 0; answer < most_answers; ++answer) {
            if (typed_in(*answers_[answer]).empty())
                continue;
            if (ordering_ || right_->GetSelection() == static_cast<int>(answer))
                question.solution.push_back(question.answers.size());
            question.answers.push_back(typed_in(*answers_[answer]));
        }
        if (ordering_)
            return {ordering_level, question};
        question.keeps_order = keeps_order_->GetValue();
        return {level_->GetSelection() == 0 ? no_level : level_->GetSelection(), question};
    }

    /// One that an import would refuse, which must not happen to an exported pack.
    wxTextCtrl* overfull_field() const {
        for (wxTextCtrl* field : {text_, answers_[0], answers_[1], answers_[2], answers_[3], explanation_, subject_}) {
            if (typed_in(*field).size() > importer::limits::text_bytes)
                return field;
        }
        return nullptr;
    }

    bool accept() override {
        const LevelledQuestion entry = read();
        const std::vector<std::string>& answers = entry.question.answers;
        if (wxTextCtrl* field = overfull_field())
            return complain(*field, tr("This text is too long to show in a game."));
        if (entry.question.text.empty())
            return complain(*text_, tr("Write what is asked."));
        if (answers.size() < 2)
            return complain(*answers_[typed_in(*answers_[0]).empty() ? 0 : 1], tr("Give at least two answers."));
        if (entry.question.solution.empty())
            return complain(*right_, tr("The answer marked as right is empty."));
        for (wxTextCtrl* field : answers_) {
            if (std::ranges::count(answers, typed_in(*field)) > 1)
                return complain(*field, tr("Two answers are the same."));
        }
        return entry == original_ || save_(this, entry);
    }

    bool may_cancel() override {
        return read() == original_ ||
               kit::Question(this, look(), tr("Discard your changes?"), tr("What you typed here has not been saved."),
                             {tr("Keep editing"), tr("Discard")})
                       .ask() == 1U;
    }

    bool ordering_;
    SaveQuestion save_;
    LevelledQuestion original_;

    wxTextCtrl* text_;
    std::array<wxTextCtrl*, most_answers> answers_{};
    wxTextCtrl* explanation_;
    wxTextCtrl* subject_;
    QuestionPreview* preview_;
    // An ordering task has none of these.
    wxChoice* right_ = nullptr;
    wxChoice* level_ = nullptr;
    wxCheckBox* keeps_order_ = nullptr;
};

} // namespace

void edit_question(wxWindow* parent, const LevelledQuestion& entry, const SaveQuestion& save) {
    QuestionDialog(parent, entry, save).ask();
}

} // namespace millionaire
