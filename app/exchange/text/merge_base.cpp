#include "app/exchange/text/merge_base.h"

#include "app/exchange/text/folder_index.h"
#include "app/storage/disk.h"
#include "app/storage/files.h"
#include "app/storage/project_file.h"
#include "app/storage/user_folders.h"
#include "engine/schema/digest.h"
#include "engine/schema/json.h"

#include <QDir>

namespace bw::exchange {
namespace {

QString noteNameOf(const std::string& subject)
{
    return QString::fromStdString(schema::sha256(subject).substr(0, 32));
}

QString noteNameOfFolder(const QString& folder)
{
    return noteNameOf(storage::linkTarget(folder).toStdString()) + QStringLiteral(".json");
}

// Identifies a folder by its marker file, which is written once and so stays the same file through every pull.
std::string identityOfFolder(const QString& folder)
{
    return storage::fileIdentity(QDir(folder).filePath(markerFileName));
}

} // namespace

MergeBases::MergeBases(const QString& sourcePath)
{
    if (!QFileInfo::exists(sourcePath))
        return;
    // Each export makes a new file, so only a project is known by more than its path.
    m_source = storage::holdsProject(sourcePath)
        ? storage::ProjectIdentity::of(sourcePath)
        : storage::ProjectIdentity{storage::linkTarget(sourcePath).toStdString()};
    m_id = m_source.id.empty() ? m_source.file : m_source.id;
    m_notes = storage::dataFolder(QStringLiteral("bases/")) + noteNameOf(m_source.file);
}

std::vector<MergeBases::Base> MergeBases::all(const QString& folder) const
{
    std::vector<Base> bases;
    for (const QString& name : m_notes.isEmpty() ? QStringList() : jsonFilesIn(m_notes)) {
        const auto note = readJsonObject(m_notes + u'/' + name);
        // The id is compared because `cp` can put another project into the same file.
        if (note && (*note)["id"].text() == m_id)
            bases.push_back({(*note)["agreed"], (*note)["folder"].text() == identityOfFolder(folder),
                             name == noteNameOfFolder(folder)});
    }
    return bases;
}

void MergeBases::remember(const QString& folder, const schema::Value& agreed) const
{
    const std::string identity = identityOfFolder(folder);
    if (m_notes.isEmpty() || identity.empty() || !agreed.isObject())
        return;
    const QDir notes(m_notes);
    const QString own = noteNameOfFolder(folder);
    for (const QString& name : jsonFilesIn(m_notes)) {
        if (name != own && readJsonObject(notes.filePath(name)).value_or(schema::Value())["folder"].text() == identity)
            QFile::remove(notes.filePath(name));
    }
    notes.mkpath(QStringLiteral("."));
    const schema::Value note = schema::Value::Object{{"folder", identity}, {"id", m_id}, {"agreed", agreed}};
    // Having no base only makes a dump more cautious, but an outdated base would mislead it.
    if (!storage::writeFile(notes.filePath(own), schema::toJson(note)))
        QFile::remove(notes.filePath(own));
}

void MergeBases::forgetAll() const
{
    if (!m_notes.isEmpty())
        QDir(m_notes).removeRecursively();
}

} // namespace bw::exchange
