#include "ui/import/reading_view.hpp"

#include "ui/art.hpp"
#include "ui/import/words.hpp"

#include "kit/ui/screens.hpp"
#include "kit/ui/table_look.hpp"

namespace millionaire::importer {
namespace {

std::string listed(const Question& question, const Picks& places, const char* separator) {
    std::string text;
    for (const std::size_t place : places)
        text += (text.empty() ? "" : separator) + excerpt(question.answers[place]);
    return text;
}

wxString question_cell(const Reading& reading, std::size_t row, std::size_t column) {
    const auto& [level, question] = reading.questions[row];
    Picks wrong = all_answers(question);
    std::erase_if(wrong, [&right = question.solution](std::size_t place) { return place_among(right, place) > 0; });
    const std::array cells{std::to_string(reading.lines[row]),
                           excerpt(question.text),
                           listed(question, question.solution, " → "),
                           listed(question, wrong, "  ·  "),
                           level > ordering_level ? std::to_string(level) : "",
                           excerpt(question.subject)};
    return kit::to_wx(cells.at(column));
}

wxString skipped_cell(const Skipped& skipped, std::size_t column) {
    return column == 2 ? translated(skipped.reason)
                       : kit::to_wx(column == 0 ? std::to_string(skipped.line) : skipped.text);
}

} // namespace

ReadingView::ReadingView(wxWindow* parent, wxSizer& column, int border)
    : questions_(new kit::Table(parent, kit::tr("Questions"),
                                {{kit::tr("Line"), 64},
                                 {kit::tr("Question"), 300},
                                 {kit::tr("Right answer"), 170},
                                 {kit::tr("Wrong answers"), 210},
                                 {kit::tr("Level"), 64},
                                 {kit::tr("Category"), 80}})),
      skipped_(new kit::Table(parent, kit::tr("Skipped rows"),
                              {{kit::tr("Line"), 64}, {kit::tr("Skipped"), 220}, {kit::tr("Why"), 300}})) {
    for (kit::Table* table : {questions_, skipped_}) {
        kit::dress(*table, look());
        for (unsigned index = 0; index < table->GetColumnCount(); ++index)
            table->GetColumn(index)->GetRenderer()->EnableEllipsize(wxELLIPSIZE_END);
        table->SetMinSize(kit::dip(*parent, {300, 70}));
        column.Add(table, wxSizerFlags(3).Expand().Border(wxLEFT | wxRIGHT, border));
        column.AddSpacer(border / 2);
    }
}

void ReadingView::show(const Reading& reading) {
    // A list may ask for an old row while the other is being changed.
    questions_->show_rows(std::min(reading.questions.size(), most_rows),
                          [&reading](std::size_t row, std::size_t column) {
                              return row < reading.questions.size() ? question_cell(reading, row, column) : wxString();
                          });
    skipped_->show_rows(std::min(reading.skipped.size(), most_rows), [&reading](std::size_t row, std::size_t column) {
        return row < reading.skipped.size() ? skipped_cell(reading.skipped[row], column) : wxString();
    });
    questions_->Show(!reading.questions.empty() || reading.skipped.empty());
    skipped_->Show(!reading.skipped.empty());
    skipped_->GetContainingSizer()->GetItem(skipped_)->SetProportion(reading.skipped.size() > 2 ? 2 : 1);
}

} // namespace millionaire::importer
