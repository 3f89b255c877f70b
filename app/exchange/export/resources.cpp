#include "app/exchange/export/resources.h"

#include "app/storage/files.h"

#include <QCoreApplication>

namespace bw::exchange {

QDir resourceFolder(const QString& name)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" BATTLEWRIGHT_RESOURCES "/" + name);
}

schema::Result<void> writeIfChanged(const QString& path, const std::string& bytes)
{
    constexpr int mostMegabytes = 512;
    if (QFileInfo(path).size() == std::ssize(bytes) && storage::readFile(path, mostMegabytes) == bytes)
        return {};
    QDir().mkpath(QFileInfo(path).path());
    return storage::writeFile(path, bytes);
}

} // namespace bw::exchange
