#include "app/media/images.h"
#include "tests/app/support.h"

#include <QBuffer>

namespace bw::testing {

class ImagesTest : public QObject {
    Q_OBJECT

    static std::string encoded(const QImage& image, const char* format)
    {
        QBuffer buffer;
        image.save(&buffer, format, 100);
        return buffer.data().toStdString();
    }

    static QImage redAndBlue()
    {
        QImage image(32, 16, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 32 * 16; ++pixel)
            image.setPixelColor(pixel % 32, pixel / 32, pixel % 32 < 16 ? Qt::red : Qt::blue);
        return image;
    }

private slots:
    void decodesEachFormat()
    {
        for (const char* format : {"png", "jpeg", "webp"}) {
            const std::string bytes = encoded(redAndBlue(), format);
            QVERIFY(!media::isSvg(bytes));
            QCOMPARE(must(media::imageSize(bytes)), QSize(32, 16));
            const QImage image = must(media::decodeImage(bytes));
            QVERIFY2(image.pixelColor(2, 2).red() > 240 && image.pixelColor(30, 2).blue() > 240, format);
        }
    }

    void drawsSvgAtTheSizeAsked()
    {
        const std::string svg = "\xEF\xBB\xBF<?xml version='1.0'?>\n<!-- " + std::string(9000, 'x')
            + " -->\n<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 2'><rect width='2' height='2' "
              "fill='red'/></svg>";
        QCOMPARE(must(media::imageSize(svg)), QSize(4, 2));
        const QImage image = must(media::decodeImage(svg, {400, 200}));
        QCOMPARE(image.pixelColor(199, 100), QColor(Qt::red));
        QCOMPARE(image.pixelColor(200, 100).alpha(), 0);
    }

    void pixelArtScalesWithoutBlur()
    {
        const std::string png = encoded(redAndBlue(), "png");
        QCOMPARE(must(media::decodeImage(png, {320, 160}, true)).pixelColor(159, 0), QColor(Qt::red));
        QVERIFY(must(media::decodeImage(png, {320, 160}, false)).pixelColor(159, 0) != QColor(Qt::red));
    }

    void refusesWhatIsNotAnImage()
    {
        const std::string png = encoded(redAndBlue(), "png");
        for (const std::string& bytes : {std::string(), std::string("<html><svg/></html>"), std::string("<svg><g"),
                                         png.substr(0, png.size() / 2), encoded(redAndBlue(), "bmp")})
            VERIFY_FAILS(media::decodeImage(bytes), "not a PNG, JPEG, WebP or SVG");
    }

    void refusesAnImagePastTheLimit()
    {
        QImage wide(media::longestImageSide + 1, 1, QImage::Format_RGB32);
        wide.fill(Qt::red);
        VERIFY_FAILS(media::imageSize(encoded(wide, "png")), "16385 × 1");
        VERIFY_FAILS(media::decodeImage("<svg width='99999' height='99999'/>"), "16384");
    }
};

const bool imagesRegistered = registerSuite<ImagesTest>();

} // namespace bw::testing

#include "images_test.moc"
