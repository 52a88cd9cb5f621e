//! Maps structs to tables, and says which scope a table's rows are read in.

use super::db::{Column, FromRow, Value};
use crate::model::{Id, WorkspaceId, WorkspaceScope};

/// A struct that is stored as one row of a table, usually implemented by `table!`.
pub trait Table: FromRow + Send + Sync + 'static {
    const NAME: &str;
    /// The column names with commas between them. All but the first are quoted.
    const COLUMNS: &str;

    fn values(&self) -> Vec<Value>;
}

/// Maps a struct's fields to the columns of the same names, or to the one that follows `as`. Fields listed as
/// `unstored` take their defaults.
macro_rules! table {
    ($type:ty, $name:literal, [$first:ident $(, $field:ident $(as $column:literal)?)* $(,)?] $(, unstored [$($unstored:ident),+])?) => {
        impl $crate::store::table::Table for $type {
            const NAME: &str = $name;
            const COLUMNS: &str = concat!(stringify!($first) $(, ", \"", $crate::store::table::column_name!($field $($column)?), "\"")*);

            fn values(&self) -> Vec<$crate::store::db::Value> {
                $crate::store::db::args![self.$first $(, self.$field)*]
            }
        }

        impl $crate::store::db::FromRow for $type {
            fn from_row(row: &mut $crate::store::db::Row) -> $crate::store::db::Result<Self> {
                Ok(Self {
                    $first: row.take_column(concat!($name, ".", stringify!($first)))?,
                    $($field: row.take_column(concat!($name, ".", $crate::store::table::column_name!($field $($column)?)))?,)*
                    $($($unstored: Default::default(),)+)?
                })
            }
        }
    };
}
pub(super) use table;

macro_rules! column_name {
    ($field:ident) => {
        stringify!($field)
    };
    ($field:ident $column:literal) => {
        $column
    };
}
pub(super) use column_name;

/// A table whose rows have an id and are only ever read within a scope.
pub trait Record: Table {
    /// The type of the row's primary key.
    type Id: Id + Column;
    /// What every query of this table is restricted by, which is usually a workspace.
    type Scope: Scope;
    /// Whether rows are soft-deleted: they get a `deleted_at` and stay in the table.
    const IS_DELETABLE: bool = false;
    const HAS_EXTERNAL_ID: bool = false;

    fn id(&self) -> Self::Id;
}

/// Implements [`Record`] for a type that belongs to a workspace.
macro_rules! record {
    ($type:ty, $id:ty $(, $flag:ident)*) => {
        impl $crate::store::table::Record for $type {
            type Id = $id;
            type Scope = $crate::model::WorkspaceId;
            $(const $flag: bool = true;)*

            fn id(&self) -> $id {
                self.id
            }
        }
    };
}
pub(super) use record;

/// A limit on the rows that a query may see, usually to those of one workspace.
pub trait Scope: Copy + Send + Sync + 'static {
    /// The column and the value that the rows in scope have.
    fn restriction(self) -> Option<(&'static str, WorkspaceId)>;
}

impl Scope for WorkspaceId {
    fn restriction(self) -> Option<(&'static str, WorkspaceId)> {
        Some(("workspace_id", self))
    }
}

impl Scope for WorkspaceScope {
    fn restriction(self) -> Option<(&'static str, WorkspaceId)> {
        match self {
            Self::Organization => None,
            Self::Only(id) => Some(("id", id)),
        }
    }
}
