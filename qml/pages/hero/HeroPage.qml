import Battlewright

RecordPage {
    showsPicture: true
}
