#pragma once

#include <QTemporaryDir>

namespace bw::storage {

// A hidden folder in which to make a file before it is renamed into place. It is removed with this object or, after a
// kill, when the next one is made in the same place.
class DraftFolder {
public:
    explicit DraftFolder(const QString& parent);
    DraftFolder(const DraftFolder&) = delete;
    DraftFolder& operator=(const DraftFolder&) = delete;
    ~DraftFolder();

    // Blank if it could be made.
    std::string fault() const { return m_folder.errorString().toStdString(); }
    QString path() const { return m_folder.path(); }

private:
    QTemporaryDir m_folder;
    int m_lock = -1;
};

} // namespace bw::storage
