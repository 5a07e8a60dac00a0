#include "kit/ui/app.hpp"

#include "kit/ui/toolkit.hpp"
#include "kit/ui/translation.hpp"

#include <wx/app.h>
#include <wx/dialog.h>
#include <wx/init.h>
#include <wx/log.h>

#include <iostream>

namespace kit {
namespace {

std::exception_ptr escaped_exception;

class Application : public wxApp {
    bool OnExceptionInMainLoop() override {
        escaped_exception = std::current_exception();
        quit();
        return true;
    }
};

void log_assertion(const wxString& file, int line, const wxString& /*function*/, const wxString& condition,
                   const wxString& message) {
    std::cerr << "wxWidgets assertion at " << to_utf8(file) << ':' << line << ": " << to_utf8(condition) << ": "
              << to_utf8(message) << '\n';
}

} // namespace

App::App(const std::string& name) {
    toolkit::prepare();
    wxSetAssertHandler(log_assertion);
    wxApp::SetInstance(new Application);
    std::string program = name;
    std::array<char*, 2> arguments{program.data(), nullptr};
    int count = 1;
    {
        const wxLogNull quiet; // The caller says in its own words that there is no display.
        started_ = wxEntryStart(count, arguments.data());
    }
    if (!started_)
        return;
    delete wxLog::SetActiveTarget(new wxLogStderr);
    wxTheApp->SetAppName(to_wx(name));
    wxTheApp->SetExitOnFrameDelete(false);
    toolkit::adjust();
}

App::~App() {
    if (started_)
        wxEntryCleanup();
}

void App::run() {
    wxTheApp->MainLoop();
    if (escaped_exception)
        std::rethrow_exception(std::exchange(escaped_exception, nullptr));
}

void quit() {
    // Later, so that it also works before the loop has started.
    wxTheApp->CallAfter([] {
        for (wxWindow* window : wxTopLevelWindows) {
            if (auto* dialog = dynamic_cast<wxDialog*>(window); dialog != nullptr && dialog->IsModal())
                dialog->EndModal(wxID_CANCEL);
        }
        if (wxEventLoopBase* loop = wxTheApp->GetMainLoop())
            loop->ScheduleExit();
    });
}

} // namespace kit
