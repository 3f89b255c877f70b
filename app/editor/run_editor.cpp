#include "app/editor/run_editor.h"

#include "app/editor/application.h"
#include "app/view/display.h"

#include <QApplication>

namespace bw::editor {

int runEditor(int& argc, char** argv, const QString& projectPath)
{
    view::useSameFontEngine();
    const QApplication process(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Battlewright"));
    QApplication::setApplicationName(QStringLiteral("Battlewright"));
    Application application(projectPath, QLocale::system().uiLanguages());
    return application.window() ? QApplication::exec() : 1;
}

} // namespace bw::editor
