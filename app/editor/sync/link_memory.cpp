#include "app/editor/sync/link_memory.h"

#include "app/editor/text.h"
#include "engine/schema/digest.h"
#include "engine/schema/json.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <sys/stat.h>

namespace bw::editor {
namespace {

QString linkFileOf(const QString& projectPath)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/links/"
        + toQt(schema::sha256(QFileInfo(projectPath).canonicalFilePath().toStdString())) + ".json";
}

// To a new project under the old name, every record of the folder would look deleted.
std::string identityOfProject(const QString& projectPath)
{
    struct stat status { };
    ::stat(QFile::encodeName(projectPath).constData(), &status);
    const QDateTime born = QFileInfo(projectPath).birthTime();
    return std::to_string(status.st_ino) + '@' + std::to_string(born.isValid() ? born.toMSecsSinceEpoch() : 0);
}

} // namespace

LinkMemory::LinkMemory(const QString& projectPath)
    : m_file(linkFileOf(projectPath))
    , m_identity(identityOfProject(projectPath))
{
}

LinkMemory::Recalled LinkMemory::recall() const
{
    const auto link = exchange::readJsonObject(m_file);
    if (!link)
        return {};
    if ((*link)["project"].text() == m_identity)
        return {std::make_unique<exchange::FolderSync>(toQt((*link)["folder"].text()), (*link)["agreed"])};
    forget();
    return {nullptr, true};
}

void LinkMemory::remember(const exchange::FolderSync& sync) const
{
    QDir().mkpath(QFileInfo(m_file).path());
    const schema::Value link = schema::Value::Object{
        {"folder", sync.folder().toStdString()}, {"project", m_identity}, {"agreed", sync.memory()}};
    // If this fails, the older memory only makes for more questions.
    if (QSaveFile file(m_file); file.open(QIODevice::WriteOnly)) {
        file.write(QByteArray::fromStdString(schema::toJson(link)));
        file.commit();
    }
}

void LinkMemory::forget() const
{
    QFile::remove(m_file);
}

} // namespace bw::editor
