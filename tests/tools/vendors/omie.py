"""Omie's JSON API, where an empty list is an error and so is asking twice."""

import re
import time
from collections import Counter

from .vendor import Bill, BrazilianVendor, Refused, the_one
from .wire import MONEY, TEXT, conform, text_up_to

DAY = re.compile(r"\d\d/\d\d/\d{4}")
ERRORS_UNTIL_BLOCKED = 10


def fault(code, message):
    return {"faultcode": f"SOAP-ENV:Client-{code}", "faultstring": f"ERROR: {message}"}


NO_RECORDS = fault(5113, "Não existem registros para a página [1]!")


class Omie(BrazilianVendor):
    host, at_once, allowance, sends_retry_after = "app.omie.com.br", 1, 240, False
    app_key, app_secret, category, bank_account = "3833329500017", "omie-secret-9Dq4xLb2", "2.01.01", 4243124
    # Seconds for which the same query is refused, and the status of a fault, which is sometimes 200.
    redundancy, fault_status = 0, 500

    def __init__(self):
        super().__init__()
        self.settings = {"YOUR_CATEGORY_CODE": self.category, "YOUR_BANK_ACCOUNT_ID": str(self.bank_account)}
        self.secrets = {"OMIE_APP_KEY": {"value": self.app_key}, "OMIE_APP_SECRET": {"value": self.app_secret}}
        self.asked, self.errors, self.blocked_until, self.redundant, self.blocks = {}, Counter(), {}, 0, 0

    def routes(self):
        calls = {
            "geral/clientes": ("ListarClientes", self.find_clients),
            "financas/pesquisartitulos": ("PesquisarLancamentos", self.find_titles),
            "financas/contapagar": ("IncluirContaPagar", self.create),
        }
        return {
            f"POST {self.host} /api/v1/{path}/": lambda request, call=call: self.call(request, *call)
            for path, call in calls.items()
        }

    def new_id(self):
        return 7000000000 + len(self.bills)

    def call(self, request, name, handle):
        shape = {"call": name, "app_key": self.app_key, "app_secret": self.app_secret, "param": [dict]}
        [param], now = request.json(shape)["param"], time.monotonic()
        if now < self.blocked_until.get(name, 0):
            raise Refused(425, {"faultcode": "MISUSE_API_PROCESS", "faultstring": "API bloqueada por consumo indevido"})
        if now < self.asked.get(request.body, 0):
            self.redundant += 1
            answer = fault(6, "Consumo redundante detectado. Aguarde 60 segundos para tentar novamente (REDUNDANT).")
        else:
            self.asked[request.body] = now + self.redundancy
            answer = handle(param)
        self.errors[name] = self.errors[name] + 1 if "faultcode" in answer else 0
        if self.errors[name] == ERRORS_UNTIL_BLOCKED:
            self.errors[name], self.blocked_until[name], self.blocks = 0, now + self.window, self.blocks + 1
        return self.fault_status if "faultcode" in answer else 200, answer

    def find_clients(self, param):
        conform(param, {"pagina": 1, "registros_por_pagina": int, "clientesFiltro": {"cnpj_cpf": TEXT}})
        found = [
            {"codigo_cliente_omie": each.number, "razao_social": each.name, "inativo": "N"}
            | {"dadosBancarios": {"conta_corrente": each.account or "", "cChavePix": "pix@vento.example"}}
            for each in self.suppliers
            if each.tax_id == param["clientesFiltro"]["cnpj_cpf"]
        ]
        return {"total_de_registros": len(found), "clientes_cadastro": found} if found else NO_RECORDS

    def find_titles(self, param):
        order = {"cOrdenarPor": "CODIGO", "cOrdemDecrescente": "S"}
        conform(param, {"nPagina": 1, "nRegPorPagina": 100, "cNatureza": "P", "nCodCliente": int} | order)
        # A title that was made from an NF-e has its number with leading zeros.
        found = [
            {"nCodTitulo": key, "cNumDocFiscal": bill.number.zfill(9), "nValorTitulo": bill.total}
            | {"dDtVenc": "/".join(reversed(bill.due_date.split("-")))}
            | {"cStatus": "CANCELADO" if bill.is_cancelled else "AVENCER"}
            for key, bill in reversed(self.bills.items())
            if bill.supplier.number == param["nCodCliente"]
        ]
        titles = [{"cabecTitulo": each} for each in found[:100]]
        return {"nTotRegistros": len(found), "titulosEncontrados": titles} if found else NO_RECORDS

    def create(self, param):
        shape = {"codigo_lancamento_integracao": text_up_to(60), "codigo_cliente_fornecedor": int}
        shape |= {"numero_documento_fiscal": text_up_to(20), "valor_documento": MONEY}
        shape |= {"data_emissao": DAY, "data_vencimento": DAY, "data_previsao": DAY}
        shape |= {"codigo_categoria": self.category, "id_conta_corrente": self.bank_account}
        conform(param, shape | {"codigo_barras_ficha_compensacao": re.compile(r"(\d{47})?")})
        self.spend(param["codigo_lancamento_integracao"])
        due_date = "-".join(reversed(param["data_vencimento"].split("/")))
        values = param["numero_documento_fiscal"], param["valor_documento"], "BRL", due_date
        supplier = the_one(self.suppliers, number=param["codigo_cliente_fornecedor"])
        key = self.book(Bill(supplier, "invoice", *values, boleto=param["codigo_barras_ficha_compensacao"] or None))
        return {"codigo_lancamento_omie": key, "codigo_status": "0", "descricao_status": "Cadastrado com sucesso!"}
