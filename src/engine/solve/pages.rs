//! Large zeroed arrays that threads share, and that cost nothing until they are touched.

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::atomic::{AtomicI8, AtomicU64};

use memmap2::{MmapMut, MmapRaw};

use crate::engine::cpu;

/// An atomic integer.
///
/// # Safety
/// Zeroed memory must be a valid value, and every access must go through `&self`.
pub unsafe trait Cell: Sync {}
// SAFETY: both are atomic integers.
unsafe impl Cell for AtomicI8 {}
unsafe impl Cell for AtomicU64 {}

pub struct Pages<T> {
    map: MmapRaw,
    len: usize,
    cells: PhantomData<T>,
}

impl<T: Cell> Pages<T> {
    pub fn zeroed(len: usize) -> std::io::Result<Self> {
        let map = MmapMut::map_anon(len.max(1).saturating_mul(size_of::<T>()))?;
        // Only advice: without huge pages everything still works, more slowly.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self {
            map: map.into(),
            len,
            cells: PhantomData,
        })
    }

    /// Starts to load a cell, so that several cache misses overlap.
    #[inline(always)]
    pub fn prefetch(&self, index: usize) {
        if let Some(cell) = self.get(index) {
            cpu::prefetch(cell);
        }
    }
}

impl<T: Cell> Deref for Pages<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the map is ours alone, page-aligned, zeroed and `len` cells long. A `Vec` could
        // neither ask for huge pages nor leave untouched cells out of resident memory.
        unsafe { std::slice::from_raw_parts(self.map.as_ptr().cast(), self.len) }
    }
}

/// The machine's memory, or the limit of the container that we run in.
#[cfg(target_os = "linux")]
pub fn installed_memory() -> u64 {
    let system = rustix::system::sysinfo();
    let machine = (system.totalram as usize as u64).saturating_mul(system.mem_unit.into());
    let limits = [
        "/sys/fs/cgroup/memory.max",
        "/sys/fs/cgroup/memory/memory.limit_in_bytes",
    ];
    let limit = |path| std::fs::read_to_string(path).ok()?.trim().parse().ok();
    limits.into_iter().filter_map(limit).fold(machine, u64::min)
}

/// Not known here, so it is the system that refuses too much.
#[cfg(not(target_os = "linux"))]
pub fn installed_memory() -> u64 {
    usize::MAX as u64
}
