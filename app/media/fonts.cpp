#include "app/media/fonts.h"

#include "app/media/images.h"
#include "engine/parallel/on_thread.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QRawFont>
#include <QtEndian>

#include <bit>
#include <mutex>

namespace bw::media {
namespace {

constexpr const char* noFontsLoaded = "The font cannot be read, since no fonts are loaded.";
constexpr const char* notAFont = "It is not a TrueType or OpenType font, or it is damaged.";

// OpenType's `name` table, in which the family, the full name and the PostScript name are all this one.
QByteArray nameTable(const QString& name)
{
    constexpr std::array<quint16, 3> nameIds{1, 4, 6};
    constexpr quint16 windows = 3;
    constexpr quint16 unicode = 1;
    constexpr quint16 english = 0x409;
    QByteArray table;
    QDataStream out(&table, QIODevice::WriteOnly);
    out << quint16{0} << static_cast<quint16>(nameIds.size()) << static_cast<quint16>(6 + 12 * nameIds.size());
    for (const quint16 id : nameIds)
        out << windows << unicode << english << id << static_cast<quint16>(2 * name.size()) << quint16{0};
    for (const QChar letter : name)
        out << static_cast<quint16>(letter.unicode());
    return table;
}

// Appends a new `name` table, and points the directory at it. In a font collection, only the first font is changed.
QByteArray withFamily(QByteArray font, const QString& family)
{
    constexpr qsizetype headerSize = 12;
    constexpr qsizetype entrySize = 16;
    const auto numberAt = [&font](qsizetype at) -> qsizetype {
        return at + 4 <= font.size() ? qFromBigEndian<quint32>(font.constData() + at) : 0;
    };
    const qsizetype header = font.startsWith("ttcf") ? numberAt(headerSize) : 0;
    const qsizetype end = std::min(font.size(), header + headerSize + entrySize * (numberAt(header + 4) >> 16));
    for (qsizetype entry = header + headerSize; entry + entrySize <= end; entry += entrySize) {
        if (font.sliced(entry, 4) != "name")
            continue;
        const QByteArray table = nameTable(family);
        font.append(-font.size() & 3, '\0');
        qToBigEndian(static_cast<quint32>(font.size()), font.data() + entry + 8);
        qToBigEndian(static_cast<quint32>(table.size()), font.data() + entry + 12);
        return font + table;
    }
    return font;
}

// Adds a font without telling the window. Otherwise Qt 6.4 clears the window's font cache, and goes on using a typeface
// that the render thread has freed. No clearing is needed, since no text has used this family yet.
QString addFontSilently(const QByteArray& font)
{
    QObject::disconnect(qGuiApp, &QGuiApplication::fontDatabaseChanged, nullptr, nullptr);
    // Only the cache of the thread that adds it is emptied.
    const auto add = [&font] {
        return QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFontFromData(font)).value(0);
    };
    return parallel::onThread(add).get();
}

} // namespace

void loadDefaultFont()
{
    if (QFontDatabase::hasFamily(QStringLiteral("Inter")))
        return;
    for (const QFileInfo& file : QDir(QStringLiteral(":/fonts")).entryInfoList())
        QFontDatabase::addApplicationFont(file.filePath());
}

schema::Result<QString> loadFont(std::string_view bytes)
{
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return schema::failure(noFontsLoaded);
    static std::mutex mutex;
    static QHash<QByteArray, QString> families;
    const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    const std::scoped_lock lock(mutex);
    if (!families.contains(hash)) {
        const QByteArray font(bytes.data(), std::ssize(bytes));
        families[hash] = addFontSilently(withFamily(font, "Game" + hash.first(8).toHex()));
    }
    if (families[hash].isEmpty())
        return schema::failure(notAFont);
    return families[hash];
}

schema::Result<std::string> asOpenType(const std::string& bytes)
{
    const auto isOpenType = [](std::string_view start) {
        return start == "OTTO" || start == "true" || start == "ttcf" || start == std::string_view("\0\1\0\0", 4);
    };
    if (isOpenType(std::string_view(bytes).substr(0, 4)))
        return bytes;
    constexpr qint64 woffHeaderBytes = 44;
    const QByteArray woff = QByteArray::fromStdString(bytes);
    if (!woff.startsWith("wOFF") || woff.size() < woffHeaderBytes || !isOpenType(bytes.substr(4, 4)))
        return schema::failure(notAFont);
    const auto tables = qFromBigEndian<quint16>(woff.constData() + 12);
    const quint16 searched = std::bit_floor(tables);
    QByteArray directory;
    QDataStream out(&directory, QIODevice::WriteOnly);
    out << qFromBigEndian<quint32>(woff.constData() + 4) << tables << static_cast<quint16>(16 * searched)
        << static_cast<quint16>(std::countr_zero(searched)) << static_cast<quint16>(16 * (tables - searched));

    QDataStream in(woff.mid(woffHeaderBytes));
    QByteArray body;
    for (int left = tables; left > 0; --left) {
        quint32 tag = 0;
        quint32 offset = 0;
        quint32 storedLength = 0;
        quint32 length = 0;
        quint32 checksum = 0;
        in >> tag >> offset >> storedLength >> length >> checksum;
        if (in.status() != QDataStream::Ok || body.size() + length > maxAssetBytes)
            return schema::failure(notAFont);
        QByteArray table = woff.mid(offset, storedLength);
        if (table.size() == storedLength && storedLength < length) {
            // qUncompress wants the length before the zlib stream.
            const quint32_be prefix(length);
            table = qUncompress(table.prepend(reinterpret_cast<const char*>(&prefix), sizeof prefix));
        }
        if (table.size() != length)
            return schema::failure(notAFont);
        out << tag << checksum << static_cast<quint32>(12 + 16 * tables + body.size()) << length;
        body += table.append(-table.size() & 3, '\0');
    }
    return (directory + body).toStdString();
}

schema::Result<QString> fontName(std::string_view bytes)
{
    constexpr qreal anySize = 12;
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return schema::failure(noFontsLoaded);
    const QRawFont font(QByteArray(bytes.data(), std::ssize(bytes)), anySize);
    if (!font.isValid())
        return schema::failure(notAFont);
    return font.familyName();
}

} // namespace bw::media
