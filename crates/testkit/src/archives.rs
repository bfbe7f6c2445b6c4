use std::io::Write;

use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder};
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, ZipArchiveWriter};

#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    Stored,
    Deflated,
}

pub fn zip(files: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Vec<u8> {
    zip_with(Packing::Deflated, files)
}

/// Names are written byte for byte, as careless archivers write them.
pub fn zip_with(packing: Packing, files: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, content) in files {
        let method =
            if packing == Packing::Stored { CompressionMethod::STORE } else { CompressionMethod::DEFLATE };
        let file = archive.new_file(EntryPath::verbatim(name.as_ref())).compression_method(method);
        let (mut entry, config) = file.start().expect("the entry starts");
        let packer: Box<dyn Write> = match packing {
            Packing::Stored => Box::new(&mut entry),
            Packing::Deflated => Box::new(DeflateEncoder::new(&mut entry, Compression::fast())),
        };
        let mut writer = config.wrap(packer);
        writer.write_all(content.as_ref()).expect("memory takes the data");
        let (packer, written) = writer.finish().expect("the data ends");
        drop(packer);
        entry.finish(written).expect("the entry ends");
    }
    archive.finish().expect("the archive ends")
}

pub fn gzip(content: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(content).and_then(|()| encoder.finish()).expect("memory takes the data")
}
