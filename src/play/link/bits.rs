//! Numbers and text packed bit by bit, the highest first.

const BYTE: u32 = u8::BITS;

/// The bits that tell one of `count` things apart: none for one.
fn width_for(count: usize) -> u32 {
    count.next_power_of_two().ilog2()
}

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
    written: u32,
}

impl Writer {
    pub fn number(&mut self, value: usize, width: u32) {
        for bit in (0..width).rev() {
            let place = self.written % BYTE;
            self.bytes.extend((place == 0).then_some(0));
            self.bytes[(self.written / BYTE) as usize] |= ((value >> bit) as u8 & 1) << (7 - place);
            self.written += 1;
        }
    }

    pub fn choice(&mut self, index: usize, count: usize) {
        self.number(index, width_for(count));
    }

    /// A bit for whether there is any; then its length, and its UTF-8. None if it is too long.
    pub fn text(&mut self, text: Option<&str>) -> Option<()> {
        self.number(text.is_some().into(), 1);
        if let Some(text) = text {
            self.number(u8::try_from(text.len()).ok()?.into(), BYTE);
            text.bytes().for_each(|byte| self.number(byte.into(), BYTE));
        }
        Some(())
    }
}

/// Each method gives None for what no [`Writer`] writes.
pub struct Reader<'a> {
    bytes: &'a [u8],
    read: u32,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Reader<'a> {
        Reader { bytes, read: 0 }
    }

    pub fn number(&mut self, width: u32) -> Option<usize> {
        let mut value = 0;
        for _ in 0..width {
            let byte = self.bytes.get((self.read / BYTE) as usize)?;
            value = value << 1 | usize::from(byte >> (7 - self.read % BYTE) & 1);
            self.read += 1;
        }
        Some(value)
    }

    pub fn choice(&mut self, count: usize) -> Option<usize> {
        self.number(width_for(count)).filter(|&index| index < count)
    }

    pub fn text(&mut self) -> Option<Option<String>> {
        if self.number(1)? == 0 {
            return Some(None);
        }
        let bytes = (0..self.number(BYTE)?).map(|_| self.number(BYTE).map(|byte| byte as u8));
        String::from_utf8(bytes.collect::<Option<_>>()?)
            .ok()
            .map(Some)
    }

    pub fn is_at_end(&self) -> bool {
        self.read.div_ceil(BYTE) as usize == self.bytes.len()
    }
}
