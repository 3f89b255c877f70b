#pragma once

#include "app/editor/core/project.h"
#include "app/view/image_cache.h"
#include "engine/stage/language_problems.h"

#include <QTimer>

namespace bw::editor {

// Warns of text that does not fit on a screen or that the font lacks, as `check` does. It looks once the designer has
// paused.
class FitProblems : public QObject {
    Q_OBJECT

public:
    explicit FitProblems(Project& project);

    const schema::Problems& problems() const { return m_problems; }

signals:
    void changed();

private:
    void look();

    Project& m_project;
    view::ImageCache m_images;
    stage::Host m_host;
    stage::LanguageChecker m_languages;
    schema::Problems m_problems;
    QTimer m_pause;
};

} // namespace bw::editor
