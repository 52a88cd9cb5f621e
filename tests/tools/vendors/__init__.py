"""Stand-ins for the APIs that the recipes call. Each keeps its vendor's limits, and refuses any other request shape."""

from .business_central import BusinessCentral
from .erp import Erp
from .kobana_finance import KobanaFinance
from .odoo import Odoo
from .omie import Omie
from .quickbooks import QuickBooks
from .sap_business_one import SapBusinessOne
from .xero import Xero

VENDORS = {
    "payable": Erp,
    "xero": Xero,
    "quickbooks": QuickBooks,
    "odoo": Odoo,
    "business-central": BusinessCentral,
    "sap-business-one": SapBusinessOne,
    "boleto-nfe": KobanaFinance,
    "omie": Omie,
}
