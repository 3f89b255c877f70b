#pragma once

#include "app/editor/core/project.h"
#include "engine/content/looks/looks.h"

#include <QThreadPool>
#include <QTimer>

#include <deque>

namespace bw::editor {

// Warns of the assets whose files are gone or cannot be decoded, as `check` does. Each file is tried once, in the
// background.
class AssetProblems : public QObject {
    Q_OBJECT

public:
    explicit AssetProblems(Project& project);

    const schema::Problems& problems() const { return m_problems; }

signals:
    void changed();

private:
    using File = std::pair<std::string, content::Media>; // A file is identified by its hash and its media type.

    void survey();
    void tryNextFile();
    void note(const File& file, const std::string& fault);

    Project& m_project;
    std::map<File, std::string> m_faults; // The error for each file that was checked, or blank if it is readable.
    std::deque<File> m_untried;
    schema::Problems m_problems;
    bool m_anyMissing = false;
    bool m_decoding = false;
    QTimer m_pause;
    // Declared last, so that it waits for its threads before the other members are destroyed.
    QThreadPool m_decoder;
};

} // namespace bw::editor
