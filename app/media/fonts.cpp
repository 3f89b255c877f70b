#include "app/media/fonts.h"

#include <QFontDatabase>
#include <QGuiApplication>

namespace bw::media {

schema::Result<QString> loadFont(std::string_view bytes)
{
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return schema::failure("The font cannot be read, since no fonts are loaded.");
    const int id = QFontDatabase::addApplicationFontFromData(QByteArray(bytes.data(), std::ssize(bytes)));
    const QStringList families = QFontDatabase::applicationFontFamilies(id);
    if (families.isEmpty())
        return schema::failure("It is not a TrueType or OpenType font, or it is damaged.");
    return families.front();
}

} // namespace bw::media
